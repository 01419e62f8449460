// Tries the packages as users get them. Name parts to run only those: main, rules, git.
const assert = require('node:assert/strict');
const { existsSync, readdirSync, readFileSync, statSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { devDependencies } = require('../../package.json');
const { bundle, checkGames } = require('./bundles');
const { Project, ROOT } = require('./project');
const { checkFiles } = require('./served-files');

const RULES_PACKAGE = { packages: 5, bytes: 5_000_000 };
const OTHER_CLIENTS = [
  '@apollo/client@4',
  'rxjs@7',
  '@urql/core@6',
  '@urql/exchange-graphcache@9',
  '@graphql-codegen/cli@5',
];

const step = (name) => console.log(`\n- ${name}`);
const types = (...names) => names.map((name) => `@types/${name}@${devDependencies[`@types/${name}`]}`);

/** Compiles a program as ESM and as CommonJS, and returns the two files to run. */
function compileBothWays(project, name, packageName = 'rulekeeper') {
  const text = readFileSync(project.path(`${name}.mts`), 'utf8').replaceAll(
    "'rulekeeper/",
    `'${packageName}/`,
  );
  for (const ending of ['mts', 'cts']) project.write(`${name}.${ending}`, text);
  project.compile('--types', 'node', `${name}.mts`, `${name}.cts`);
  return [`${name}.mjs`, `${name}.cjs`];
}

function checkOtherClients(project, url) {
  project.install(...OTHER_CLIENTS);
  const page = readFileSync(join(ROOT, 'docs/graphql-clients.md'), 'utf8');
  for (const [, text, name] of page.matchAll(/```ts\n(\/\/ (\S+)\n[^]*?)```/g)) project.write(name, text);
  project.run('npx', 'graphql-codegen', '--silent');
  project.compile('--types', 'node', '--skipLibCheck', 'other-clients.mts');
  project.run('node', 'other-clients.mjs', url);
}

const PARTS = {
  async main(project) {
    step('Pack and install rulekeeper');
    const tarball = project.pack('npm', 'pack');
    project.install(tarball, 'express', ...types('node', 'express'));
    assert(!existsSync(project.path('node_modules/typescript')), 'The package brings TypeScript with it.');

    step('Load every entry point, by require and by import');
    project.run('node', 'load.cjs');

    step('Compile strict programs, and play at an embedded table');
    for (const program of compileBothWays(project, 'embed')) project.run('node', program);
    const programs = compileBothWays(project, 'use');

    await project.whileServing(async (origin) => {
      step('Play a round on rulekeeper serve, and fetch the files it serves');
      for (const program of programs) project.run('node', program, `${origin}/graphql`);
      await checkFiles(origin);
      step('Call it with Apollo Client and urql, typed by GraphQL Code Generator');
      checkOtherClients(project, `${origin}/graphql`);
    });

    step('publint and @arethetypeswrong/cli');
    project.lint(tarball, '--exclude-entrypoints', 'schema.graphql');

    step('Bundle for a browser');
    bundle(project, 'rulekeeper/client');
    await checkGames(project, 'rulekeeper');
  },

  async rules(project) {
    step('Pack and install rulekeeper-rules');
    const tarball = project.pack('node', 'scripts/pack-rules.js');
    project.install(tarball);
    const modules = project.path('node_modules');
    const packages = Object.keys(require(join(modules, '.package-lock.json')).packages).length;
    const bytes = readdirSync(modules, { recursive: true })
      .map((name) => statSync(join(modules, name)))
      .reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
    console.log(`${packages} packages, ${bytes} bytes`);
    assert(packages <= RULES_PACKAGE.packages && bytes <= RULES_PACKAGE.bytes, 'It installs too much.');

    step('Compile strict programs, and play at an embedded table');
    project.install(...types('node'));
    for (const program of compileBothWays(project, 'embed', 'rulekeeper-rules')) project.run('node', program);
    project.lint(tarball);
    await checkGames(project, 'rulekeeper-rules');
  },

  async git(project) {
    step("Install the last commit from the clone's git URL, and serve it");
    project.install(`git+${pathToFileURL(ROOT)}`);
    project.run('node', 'load.cjs');
    await project.whileServing(checkFiles);
  },
};

async function check(names) {
  for (const name of names) await PARTS[name](new Project());
  console.log('\nThe packages work.');
}

check(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
