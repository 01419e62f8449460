import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Kind, parse, specifiedRules, UniqueOperationNamesRule, validate } from 'graphql';
import request from 'supertest';
import { PACKAGE_ROOT } from '../../src/platform/config/version';
import { useApi } from '../support/server';

const filesIn = (folder) =>
  readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

describe('the play page', () => {
  const api = useApi({
    env: { CORS_ORIGINS: 'https://foundry.example', PUBLIC_URL: 'https://rules.example/games/' },
  });
  const get = (path) => request(api.server.url).get(path);

  test.each(['/', '/play'])(
    '%s may load from this server alone, and only VTTs may frame it',
    async (path) => {
      const { status, headers } = await get(path);
      expect(status).toBe(200);
      expect(headers['content-security-policy'].split('; ')).toEqual(
        expect.arrayContaining([
          "default-src 'none'",
          "script-src 'self'",
          "style-src 'self'",
          "connect-src 'self'",
          "base-uri 'none'",
          'frame-ancestors https://www.owlbear.rodeo https://foundry.example',
        ]),
      );
    },
  );

  test('a slash after /play leads back to it', async () => {
    expect((await get('/play/')).headers.location).toBe('../play');
  });

  test('invitations use PUBLIC_URL', async () => {
    expect((await get('/play/site.json')).body).toEqual({
      needsOperatorKey: false,
      inviteUrl: 'https://rules.example/games',
      networks: [],
      inContainer: false,
    });
  });

  // Its types do not notice a field that the schema lacks until the page uses the value.
  test('every operation in its source is valid', () => {
    const definitions = filesIn('web')
      .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/graphql\(\s*`(.*?)`/gs)])
      .flatMap(([, text]) => parse(text).definitions);
    expect(definitions.length).toBeGreaterThan(20);
    // The page adds a game's own fields of events to its queries as it runs.
    for (const name of ['CenturyEntry', 'FateEntry'])
      definitions.push(
        ...parse(`query ${name} { campaign { events { nodes { ...${name} } } } }`).definitions,
      );
    const rules = specifiedRules.filter((rule) => rule !== UniqueOperationNamesRule);
    const errors = validate(api.server.schema, { kind: Kind.DOCUMENT, definitions }, rules);
    expect(errors.map(({ message }) => message)).toEqual([]);
  });

  test('all its files together are under 220 kB gzipped', () => {
    const sizes = filesIn('dist/web')
      .filter((file) => !file.endsWith('LICENSES.txt'))
      .map((file) => gzipSync(readFileSync(file)).length);
    expect(sizes.length).toBeGreaterThan(3);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(220_000);
  });
});

describe('with PLAY_PAGE=false', () => {
  const api = useApi({ env: { PLAY_PAGE: 'false' } });
  const get = (path) => request(api.server.url).get(path);

  test.each(['/play', '/play/site.json', '/play/assets/page.js', '/owlbear/manifest.json'])(
    '%s is not found',
    async (path) => {
      expect((await get(path)).status).toBe(404);
    },
  );

  test('the home page leads to the API', async () => {
    expect((await get('/')).headers.location).toBe('graphql');
  });
});
