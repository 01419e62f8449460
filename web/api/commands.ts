import type { Action, Client, TypedDocument } from 'rulekeeper/client';
import type { Problem } from './problems';

/** A command with all that is needed to send it again unchanged. It is plain JSON, so that a tab can store it. */
export interface WholeCommand {
  /** A mutation's name, or a document that takes `$input` and `$options` and calls its payload `result`. */
  mutation: Action['mutation'] | object;
  input: unknown;
  options: CommandOptions;
}

export interface CommandOptions {
  idempotencyKey?: string;
  strict?: boolean;
  caption?: string;
}

export interface Payload {
  refusals: Problem[];
  onlyWarned: boolean;
}

/** Not `crypto.randomUUID`, which a browser withholds over plain HTTP. */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

export async function deliver(client: Client, { mutation, input, options }: WholeCommand): Promise<Payload> {
  if (typeof mutation === 'string') {
    const action = { mutation, input, options };
    return client.perform(action, options);
  }
  const document = mutation as TypedDocument<{ result: Payload }, unknown>;
  return (await client.request(document, { input, options })).result;
}
