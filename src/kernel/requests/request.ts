import * as v from 'valibot';
import type { Seat } from '../campaign/seats';

export const REQUEST_STATUSES = ['OPEN', 'ACCEPTED', 'DECLINED', 'WITHDRAWN'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

/** Each seat's own open requests. A count of everyone's would tell a player how many are secret. */
export const MOST_OPEN_REQUESTS = { GM: 200, PLAYER: 20 };

const fields = v.record(v.string(), v.unknown());

export const requestShape = v.object({
  id: v.string(),
  /** Shared by the requests that one command made. */
  groupId: v.string(),
  /** True if the GM asks a player, and false if a player asks the GM. */
  fromGm: v.boolean(),
  askerId: v.string(),
  characterId: v.nullable(v.string()),
  /** The seat that is asked for a post. Any other call goes to whoever now plays the character. */
  posterId: v.nullable(v.string()),
  mutation: v.string(),
  input: fields,
  /** The fields of the input that the player who is asked may not read: `modifier`, or `opponent.skill`. */
  withheld: v.array(v.string()),
  termsConcealed: v.boolean(),
  /** Follows "asks to": `roll Insightful`. It holds nothing that is withheld. */
  deed: v.string(),
  text: v.nullable(v.string()),
  /** What a player said that the command is for. It becomes the caption when the GM allows it. */
  caption: v.nullish(v.string(), null),
  /** Known only to the GM and the player. */
  secret: v.boolean(),
  deadline: v.nullable(v.string()),
  status: v.picklist(REQUEST_STATUSES),
  /** The word that it was declined with. */
  reply: v.nullable(v.string()),
  /** Each a revision. */
  madeAt: v.number(),
  settledAt: v.nullable(v.number()),
});

/** A command that is stored until someone else says yes. */
export type Request = v.InferOutput<typeof requestShape>;

export type Fields = Record<string, unknown>;

export interface RequestView extends Pick<
  Request,
  | 'id'
  | 'groupId'
  | 'fromGm'
  | 'characterId'
  | 'mutation'
  | 'text'
  | 'secret'
  | 'deadline'
  | 'status'
  | 'reply'
> {
  summary: string;
  /** The seat that asks, or that is asked. Null once nobody plays the character. */
  player: Seat | null;
  input: object;
  terms: string[];
  termsConcealed: boolean;
  /** The revision whose events tell how it ended. */
  settledAt: number | null;
}

/** The input less these fields. A path such as `opponent.skill` takes one field out of a part. */
export function without(input: Fields, paths: readonly string[]): Fields {
  const kept = Object.entries(input).filter(([key]) => !paths.includes(key));
  return Object.fromEntries(
    kept.map(([key, value]) => {
      const inner = paths
        .filter((path) => path.startsWith(`${key}.`))
        .map((path) => path.slice(key.length + 1));
      return [key, inner.length > 0 && v.is(fields, value) ? without(value, inner) : value];
    }),
  );
}

export const isBlind = ({ visibility }: Fields): boolean => visibility === 'BLIND';
