import { tabStorage } from '../browser/storage';

/** Not `crypto.randomUUID`, which a browser withholds over plain HTTP. */
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * Sends with one idempotency key for each intent. The key is stored until an answer comes, so asking for the
 * same thing after a lost reply, or after a reload, gets the first result and never a second roll.
 */
export async function sendOnce<Result>(
  intent: unknown,
  send: (idempotencyKey: string) => Promise<Result>,
): Promise<Result> {
  const name = `unanswered:${JSON.stringify(intent)}`;
  const key = (tabStorage.get(name) as string | undefined) ?? randomKey();
  tabStorage.set(name, key);
  const result = await send(key);
  tabStorage.set(name, undefined);
  return result;
}
