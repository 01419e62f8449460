import compression from 'compression';
import cors from 'cors';
import express, { type RequestHandler, type Router } from 'express';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../config/settings';
import { PACKAGE_ROOT } from '../config/version';
import { invitationsFor, withoutLastSlash } from './addresses';
import { appManifest } from './manifest';
import { OWLBEAR_ORIGIN, owlbearManifest } from './owlbear';

const BUILT = join(PACKAGE_ROOT, 'dist', 'web');

/** The page holds tokens and shows what users write, so it may load from and talk to this server alone. */
const policyFor = ({ CORS_ORIGINS }: Settings) =>
  [
    "default-src 'none'",
    ...['script', 'style', 'font', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
    "manifest-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
    `frame-ancestors ${[OWLBEAR_ORIGIN, ...CORS_ORIGINS].join(' ')}`,
  ].join('; ');

export function sendPage(settings: Settings): RequestHandler {
  const headers = { 'content-security-policy': policyFor(settings), 'x-content-type-options': 'nosniff' };
  return (request, response) => {
    // Owlbear Rodeo adds this to the address of every frame that it opens.
    const file = 'obrref' in request.query ? 'owlbear.html' : 'index.html';
    if (existsSync(BUILT)) response.set(headers).sendFile(file, { root: BUILT });
    else response.status(404).type('text').send('The play page has not been built. Run: npm run build');
  };
}

/** Serves the page at a prefix that the router is mounted under. A host app's own `/` stays its own. */
function sendPageAtPrefix(page: RequestHandler): RequestHandler {
  return (request, response, next) => {
    const { baseUrl, originalUrl } = request;
    if (baseUrl === '') next();
    else if (originalUrl.startsWith(`${baseUrl}/`)) void page(request, response, next);
    else response.redirect(`.${baseUrl.slice(baseUrl.lastIndexOf('/'))}/`);
  };
}

/** The play page. Every address in it is relative, so it works under any prefix. */
export function playPageRouter(settings: Settings): Router {
  const page = sendPage(settings);
  return express
    .Router({ strict: true })
    .get('/', sendPageAtPrefix(page))
    .get('/play', page)
    .get('/play/', (_request, response) => response.redirect('../play'))
    .get('/play/site.json', (request, response) => {
      const needsOperatorKey = settings.OPERATOR_KEY !== undefined;
      response
        .set('cache-control', 'no-store')
        .json({ needsOperatorKey, ...invitationsFor(settings, request) });
    })
    .get('/play/manifest.json', ({ query }, response) => {
      response.type('application/manifest+json').json(appManifest(query.seat));
    })
    .use('/play/assets', cors(), compression(), express.static(join(BUILT, 'assets')))
    .use('/owlbear', cors())
    .get('/owlbear/manifest.json', ({ protocol, host, baseUrl }, response) => {
      const url = withoutLastSlash(settings.PUBLIC_URL ?? `${protocol}://${host}${baseUrl}`);
      // The address can come from the request, so a shared cache must not pass it on.
      response.set('cache-control', 'no-store').json(owlbearManifest(url));
    });
}
