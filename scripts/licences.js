const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');

const packageOf = (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [];

/** The licences of all the packages that went into a bundle, from esbuild's metafile. */
function licencesIn({ inputs }) {
  const notices = [...new Set(Object.keys(inputs).flatMap(packageOf))].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
    return `${name}\n\n${file ? readFileSync(join(folder, file), 'utf8') : license}`;
  });
  return notices.join('\n\n');
}

module.exports = { licencesIn };
