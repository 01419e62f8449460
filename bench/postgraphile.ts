import { createHmac } from 'node:crypto';
import { startProgram } from './processes';

const JWT_SECRET = 'bench';

/** PostGraphile, serving one schema of the database. */
export const startPostGraphile = (databaseUrl: string, schema: string) =>
  startProgram(['bench/peers/postgraphile.js', schema], { DATABASE_URL: databaseUrl, JWT_SECRET });

export function signJwt(claims: object = {}): string {
  const signed = [
    { alg: 'HS256', typ: 'JWT' },
    { aud: 'postgraphile', ...claims },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${createHmac('sha256', JWT_SECRET).update(signed).digest('base64url')}`;
}
