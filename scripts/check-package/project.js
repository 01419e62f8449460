// A user's project, in a folder outside the checkout.
const assert = require('node:assert/strict');
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const { cpSync, mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { createInterface } = require('node:readline');

const ROOT = join(__dirname, '..', '..');
const STRICT = ['--strict', '--target', 'es2023', '--module', 'node16'];

class Project {
  constructor() {
    this.folder = mkdtempSync(join(tmpdir(), 'rulekeeper-package-'));
    process.on('exit', () => rmSync(this.folder, { recursive: true, force: true }));
    cpSync(join(__dirname, 'consumer'), this.folder, { recursive: true });
    this.write('package.json', '{ "private": true }');
  }

  path(...parts) {
    return join(this.folder, ...parts);
  }

  write(name, text) {
    writeFileSync(this.path(name), text);
  }

  run(program, ...args) {
    execFileSync(program, args, { cwd: this.folder, stdio: 'inherit' });
  }

  /** Runs one of the checkout's own tools. */
  tool(name, ...args) {
    this.run(join(ROOT, 'node_modules', '.bin', name), ...args);
  }

  compile(...args) {
    this.tool('tsc', ...STRICT, ...args);
  }

  install(...packages) {
    this.run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages);
  }

  /** Runs a command that packs as `npm pack` does, and returns the tarball's name. */
  pack(program, ...args) {
    const packed = execFileSync(program, [...args, '--json', '--pack-destination', this.folder], {
      cwd: ROOT,
    });
    const [{ filename, size }] = JSON.parse(packed);
    console.log(`${filename}: ${size} bytes`);
    return `./${filename}`;
  }

  lint(tarball, ...attwArgs) {
    this.tool('publint', 'run', tarball, '--strict');
    this.tool('attw', tarball, '--format', 'ascii', ...attwArgs);
  }

  async whileServing(use) {
    const server = spawn(this.path('node_modules', '.bin', 'rulekeeper'), ['serve'], {
      cwd: this.folder,
      env: { PATH: process.env.PATH, PORT: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(server, 'exit');
    try {
      let origin;
      for await (const line of createInterface({ input: server.stdout })) {
        origin = /(http:\S+)\/graphql/.exec(line)?.[1];
        if (origin) break;
      }
      assert(origin, 'rulekeeper serve did not start.');
      server.stdout.resume();
      await use(origin);
    } finally {
      server.kill();
      await exited;
    }
  }
}

module.exports = { Project, ROOT };
