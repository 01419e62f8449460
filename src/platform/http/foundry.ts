import express, { type Request, type Router } from 'express';
import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Platform } from '../runtime/platform';
import { PACKAGE_ROOT, VERSION } from '../config/version';

const FOLDER = join(PACKAGE_ROOT, 'integrations', 'foundry');
const BUILT = join(PACKAGE_ROOT, 'dist', 'foundry');

function readManifest(url: string): object {
  return {
    ...(JSON.parse(readFileSync(join(FOLDER, 'module.json'), 'utf8')) as object),
    version: VERSION,
    manifest: `${url}/foundry/module.json`,
    download: `${url}/foundry/module.zip`,
    // The module starts out pointing at the server that it came from.
    flags: { rulekeeper: { url } },
  };
}

function readFiles(): Record<string, Buffer> {
  const paths = ['scripts/main.mjs', 'LICENSES.txt'];
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(BUILT, path))]));
}

/** Hands out the Foundry module. Mounted at `/foundry`, and open to every origin. */
export function foundryRouter({ settings }: Platform): Router {
  let files: Record<string, Buffer> | undefined;
  const manifestFor = ({ protocol, host, baseUrl }: Request) =>
    readManifest(
      (settings.PUBLIC_URL ?? `${protocol}://${host}${baseUrl.replace(/\/foundry$/i, '')}`).replace(
        /\/+$/,
        '',
      ),
    );

  const router = express.Router();
  router.use((_request, response, next) => {
    // The addresses can come from the request, so a shared cache must not pass them on.
    response.set('cache-control', 'no-store');
    next();
  });
  router.get('/module.json', (request, response) => void response.json(manifestFor(request)));
  router.get('/module.zip', (request, response) => {
    files ??= readFiles();
    const manifest = Buffer.from(JSON.stringify(manifestFor(request), null, 2));
    // Stored without compression: it is small, and anyone may ask for it.
    response.type('zip').send(Buffer.from(zipSync({ 'module.json': manifest, ...files }, { level: 0 })));
  });
  return router;
}
