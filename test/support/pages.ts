import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'graphql';
import { PACKAGE_ROOT } from '../../src/platform/config/version';

const filesIn = (folder, ending) => {
  try {
    return readdirSync(join(PACKAGE_ROOT, folder))
      .filter((name) => name.endsWith(ending))
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
};
const read = (path) => readFileSync(join(PACKAGE_ROOT, path), 'utf8');

/** Each operation of a tour, with the comments above it. */
function splitTour(text) {
  let start = 0;
  return parse(text).definitions.map(({ loc }) => text.slice(start, (start = loc.end)));
}

/** [path, operations] for the README, each page of the manual and each tour. */
export function pagesWithOperations() {
  const manual = [...filesIn('.', 'README.md'), ...filesIn('docs', '.md')].map((path) => [
    path,
    [...read(path).matchAll(/^ *```graphql\n(.*?)^ *```/gms)].map(([, operation]) => operation),
  ]);
  const tours = filesIn('examples', '.graphql').map((path) => [path, splitTour(read(path))]);
  return [...manual, ...tours].filter(([, operations]) => operations.length > 0);
}
