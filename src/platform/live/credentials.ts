import type { IncomingHttpHeaders } from 'node:http';
import type { Credentials } from '../auth/callers';

const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null ? Object.entries(value) : [];

function pick(entries: [string, unknown][], name: string): unknown {
  return entries.find(([key, value]) => key.toLowerCase() === name && value != null)?.[1];
}

/** From `connectionParams`, then from a `headers` object inside it, then from the upgrade request. */
export function credentialsOf(params: unknown, headers: IncomingHttpHeaders): Credentials {
  const given = entriesOf(params);
  const all = [...given, ...entriesOf(pick(given, 'headers')), ...entriesOf(headers)];
  const text = (name: string) => {
    const value = pick(all, name);
    // A chat user's id may well arrive as a number.
    return value === undefined || typeof value === 'string' ? value : JSON.stringify(value);
  };
  return { authorization: text('authorization'), actAs: text('x-act-as') };
}
