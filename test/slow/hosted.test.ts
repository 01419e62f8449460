import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { makeNpc } from '../support/century';
import { createCampaign } from '../support/client';
import { createDatabase, describeOnPostgres, POSTGRES_URL, sql } from '../support/database';
import { temporaryFolder } from '../support/process';
import { startServer } from '../support/server';

const withParts = (url, parts) => Object.assign(new URL(url), parts).href;

/** Ends TLS in front of a database, as a provider's gateway does, with a certificate for localhost that signs itself. */
async function startGateway(databaseUrl) {
  const folder = temporaryFolder();
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(folder.path, name));
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'];
  execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject],
    { stdio: 'ignore' },
  );
  const { hostname, port } = new URL(databaseUrl);
  const server = createServer((socket) =>
    // A PostgreSQL client first asks for TLS in the clear, and is answered with S.
    socket.once('data', () => {
      socket.write('S');
      const near = new TLSSocket(socket, {
        isServer: true,
        key: readFileSync(key),
        cert: readFileSync(cert),
      });
      const far = connect(Number(port || 5432), hostname);
      near.pipe(far).pipe(near);
      for (const end of [near, far])
        end.on('error', () => undefined).on('close', () => [near, far].forEach((each) => each.destroy()));
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    cert,
    urlAt: (host, search) => withParts(databaseUrl, { host: `${host}:${server.address().port}`, search }),
    close: () => (server.close(), folder.remove()),
  };
}

async function plays(DATABASE_URL) {
  const server = await startServer({ env: { DATABASE_URL } });
  await makeNpc(await createCampaign(server, 'TWENTIETH_CENTURY')).finally(server.close);
}

describeOnPostgres('over TLS', () => {
  let database, gateway;

  beforeAll(async () => {
    database = await createDatabase();
    gateway = await startGateway(database.env.DATABASE_URL);
  });
  afterAll(async () => {
    gateway.close();
    await database.drop();
  });

  test("a provider's own authority stops the start with one line that says what to add", () =>
    expect(plays(gateway.urlAt('localhost', 'sslmode=require'))).rejects.toThrow(
      /^Cannot open the database at DATABASE_URL: .*not trusted here.*sslmode=verify-full&sslrootcert=FILE$/,
    ));

  test('with that added, it plays', () =>
    plays(gateway.urlAt('localhost', `sslmode=verify-full&sslrootcert=${gateway.cert}`)));
});

describeOnPostgres('with row-level security', () => {
  test("the tables' owner plays, and a role that was granted every table sees no row", async () => {
    const { env, drop } = await createDatabase();
    const [owner, other] = ['owner', 'other'].map((name) => `${name}_${randomUUID().slice(0, 8)}`);
    const as = (username) => withParts(env.DATABASE_URL, { username, password: 'test' });
    await sql(
      env.DATABASE_URL,
      `CREATE ROLE ${owner} LOGIN PASSWORD 'test'; CREATE ROLE ${other} LOGIN PASSWORD 'test';
       GRANT CREATE ON SCHEMA public TO ${owner}`,
    );
    try {
      await plays(as(owner));
      await sql(as(owner), `GRANT ALL ON ALL TABLES IN SCHEMA public TO ${other}`);
      const seenBy = async (role) =>
        (await sql(as(role), 'SELECT FROM campaign UNION ALL SELECT FROM token')).length;
      expect([await seenBy(owner), await seenBy(other)]).toEqual([2, 0]);
      await expect(plays(as(other))).rejects.toThrow(`belong to the role ${owner}`);
    } finally {
      await drop();
      await sql(POSTGRES_URL, `DROP ROLE ${owner}, ${other}`);
    }
  });
});
