// Runs single-threaded tools side by side. It loads only Node's own modules, so that it works before an install.
const { spawn } = require('node:child_process');
const { dirname, join } = require('node:path');

/** The arguments that run an installed package's program. */
function tool(packageName, program, ...args) {
  const manifest = join(__dirname, '..', 'node_modules', packageName, 'package.json');
  const { bin } = require(manifest);
  return [join(dirname(manifest), typeof bin === 'string' ? bin : bin[program]), ...args];
}

const tsc = (...args) => tool('typescript', 'tsc', ...args);

const passes = (args) =>
  new Promise((done, fail) =>
    spawn(process.execPath, args, { stdio: 'inherit' })
      .on('error', fail)
      .on('exit', (code) => done(code === 0)),
  );

/**
 * Each lane is a list of Node's arguments, run in order until one fails. The lanes run at once.
 * Resolves to whether all passed, and sets the exit code if not.
 */
async function runLanes(...lanes) {
  const passed = await Promise.all(
    lanes.map(async (lane) => {
      for (const args of lane) if (!(await passes(args))) return false;
      return true;
    }),
  );
  if (passed.includes(false)) process.exitCode = 1;
  return !passed.includes(false);
}

module.exports = { runLanes, tool, tsc };
