import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { IN_MEMORY } from '../../src/platform/database/embedded';

/** A server on which the tests may make databases. Without it they use the embedded one. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

/** For what one connection cannot show: races, locks and replicas. */
export const describeOnPostgres = (name, tests) => (POSTGRES_URL ? describe : describe.skip)(name, tests);

export async function sql(url, text, values = []) {
  // A lost connection also fails the statement, which is where it is reported.
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** An empty database, as the settings that name it. */
export async function createDatabase() {
  if (!POSTGRES_URL) return { env: { DATA_DIR: IN_MEMORY }, drop: async () => undefined };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await sql(POSTGRES_URL, `CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(POSTGRES_URL), { pathname: name }).href;
  return { env: { DATABASE_URL: url }, drop: () => sql(POSTGRES_URL, `DROP DATABASE ${name} WITH (FORCE)`) };
}
