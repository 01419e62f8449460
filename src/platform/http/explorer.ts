import express, { type Router } from 'express';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../config/version';

const PAGE = join(PACKAGE_ROOT, 'explorer');
const LIBRARIES = join(PACKAGE_ROOT, 'dist', 'explorer');
const EXAMPLES = join(PACKAGE_ROOT, 'examples');

// The page holds tokens, so it may talk to this server alone.
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src 'self' data:; frame-ancestors 'self'";

async function readTours(): Promise<string[]> {
  const names = existsSync(EXAMPLES) ? await readdir(EXAMPLES) : [];
  const tours = names.filter((name) => name.endsWith('.graphql')).sort();
  return Promise.all(tours.map((name) => readFile(join(EXAMPLES, name), 'utf8')));
}

/** GraphiQL, from the package's own files. Every address in it is relative, so it works under any prefix. */
export function explorerRouter(welcome: string): Router {
  return express
    .Router({ strict: true })
    .get('/explorer', (_request, response) => {
      if (existsSync(LIBRARIES))
        response.set('content-security-policy', POLICY).sendFile('index.html', { root: PAGE });
      else response.status(404).type('text').send('The explorer has not been built. Run: npm run build');
    })
    .get('/explorer/', (_request, response) => response.redirect('../explorer'))
    .get('/explorer/tabs.json', async (_request, response) => {
      response.json({ welcome, tours: await readTours() });
    })
    .use('/explorer', express.static(PAGE), express.static(LIBRARIES));
}
