import { digest } from '../digest';

// A component's id is all that a press brings back: `verb:seat:argument:argument`, in at most 100 characters.

/** What anyone in the channel may press. Each acts only as whoever pressed it. */
export type OpenVerb =
  'turn' | 'join' | 'newSeat' | 'ownSeat' | 'claim' | 'paste' | 'attach' | 'move' | 'held';

/** What belongs to one seat. */
export type SeatVerb =
  | 'menu'
  | 'whose'
  | 'open'
  | 'page'
  | 'more'
  | 'pick'
  | 'write'
  | 'wrote'
  | 'list'
  | 'search'
  | 'found'
  | 'send'
  | 'sure'
  | 'anyway'
  | 'private'
  | 'sheet'
  | 'recap'
  | 'settings'
  | 'reach'
  | 'link'
  | 'detach';

const LONGEST = 100;

export const seatMark = (campaignId: string, seatId: string): string => digest([campaignId, seatId], 8);

export const openId = (verb: OpenVerb, ...args: string[]): string => [verb, '', ...args].join(':');

/** Only the last argument may hold a colon. */
export const seatedId = (verb: SeatVerb, mark: string, args: (string | number)[]): string =>
  [verb, mark, ...args].join(':').slice(0, LONGEST);

export function readId(id: string): { verb: string; mark: string; args: string[] } {
  const [verb = '', mark = '', ...args] = id.split(':');
  return { verb, mark, args };
}
