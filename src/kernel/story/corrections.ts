import * as v from 'valibot';
import { defineKind } from '../state/documents';

const shape = v.object({
  id: v.string(),
  /** Striking any event of a command takes the command's caption and reason too. */
  struckIds: v.array(v.string()),
  /** Those of the struck events that lose their own words as well. */
  blankedIds: v.array(v.string()),
  /** Whether the command's ledger entries lose their reasons. */
  ledger: v.boolean(),
  /** The seat that gave the command. It still reads what was struck. */
  writerId: v.nullable(v.string()),
});
export type Strike = v.InferOutput<typeof shape>;

/** What has been struck from one revision. The journal keeps the words, and a picture leaves them out. */
export const Strikes = defineKind<Strike>({ name: 'strike', noun: 'strike', shape, knownTo: 'gm' });

export const strikeId = (revision: number): string => `strike:${revision}`;

/** The latest text of the post at one revision, if its writer has edited it. */
export const PostEdits = defineKind({
  name: 'post-edit',
  noun: 'edit of a post',
  shape: v.object({
    id: v.string(),
    text: v.string(),
    // Where the post is and who heard it, for searches.
    eventId: v.string(),
    revision: v.number(),
    position: v.number(),
    audience: v.nullable(v.object({ gm: v.boolean(), seatIds: v.array(v.string()) })),
  }),
  knownTo: 'gm',
});

export const postEditId = (revision: number): string => `edit:${revision}`;
