// What a page gets that bundles the package.
const assert = require('node:assert/strict');
const { gzipSync } = require('node:zlib');
const { buildSync } = require('esbuild');

/** A table carries every form and its hints. This keeps it from growing unnoticed. */
const WHOLE_GAME_BYTES = 168_000;
const WITHOUT_TABLE_BYTES = 50_000;
const LONE_CHECK_BYTES = 10_000;

const CHECKS = {
  century: { stat: 'AGILE', score: 1 },
  fate: { skill: 'Stealth', rank: 2, difficulty: 1 },
};

/** Bundles these names of an entry point, or else all. */
function bundle({ folder }, entry, label = 'everything', names = undefined) {
  const exported = names ? `{ ${names.join()} }` : '*';
  const { outputFiles } = buildSync({
    stdin: { contents: `export ${exported} from '${entry}';`, resolveDir: folder },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    write: false,
  });
  const [{ contents, text }] = outputFiles;
  const bytes = gzipSync(contents).length;
  console.log(`${entry}, ${label}: ${bytes} bytes, minified and gzipped`);
  return { bytes, load: () => import(`data:text/javascript,${encodeURIComponent(text)}`) };
}

async function checkGames(project, packageName) {
  for (const [game, request] of Object.entries(CHECKS)) {
    const entry = `${packageName}/${game}`;
    const whole = bundle(project, entry);
    const library = await whole.load();
    const services = Object.keys(library).filter((name) => !name.endsWith('Table'));
    const check = bundle(project, entry, 'rollCheck', ['rollCheck']);
    for (const [{ bytes }, most] of [
      [whole, WHOLE_GAME_BYTES],
      [bundle(project, entry, 'all but the table', services), WITHOUT_TABLE_BYTES],
      [check, LONE_CHECK_BYTES],
    ]) {
      assert(bytes < most, `A bundle of ${entry} is ${bytes} bytes, and must stay under ${most}.`);
    }
    // What the bundler left out must not be missed.
    assert.equal(library.verify(library.createTable({ name: 'Bundled' }).save()).fault, null);
    assert.match((await check.load()).rollCheck(request).explanation, /^\[.+ = -?\d+$/);
  }
}

module.exports = { bundle, checkGames };
