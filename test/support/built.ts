import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/platform/config/version';

/** Runs a script that loads `rulekeeper/...` by name, and so from dist, which `npm run test:slow` builds first. */
export function startScript(path, env = {}) {
  if (!existsSync(join(PACKAGE_ROOT, 'dist', '.built-from'))) throw new Error('Run `npm run build` first.');
  const child = spawn(process.execPath, [path], {
    cwd: PACKAGE_ROOT,
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close').then(([code]) => code);
  let printed = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (printed += text));
  return {
    child,
    exited,
    output: () => printed,
    /** Waits until the output matches. */
    async prints(pattern) {
      while (!pattern.test(printed)) {
        const ended = await Promise.race([
          once(child.stdout, 'data').then(() => false),
          exited.then(() => true),
        ]);
        if (ended && !pattern.test(printed)) throw new Error(`It never printed ${pattern}:\n${printed}`);
      }
      return pattern.exec(printed);
    },
  };
}
