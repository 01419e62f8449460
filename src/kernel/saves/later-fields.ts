import type { Receipt } from '../referee/receipts';

type Fields = Record<string, unknown>;

const fieldOf = (object: unknown, field: string): unknown =>
  (object as Fields | null | undefined)?.[field] ?? null;

/**
 * The required fields that results and events have gained since an earlier format. An object that has all the keys
 * on the left takes whichever it lacks of the fields on the right. Documents have upgrades of their own.
 */
const LATER_FIELDS: [keys: string[], fields: (found: Fields) => Fields][] = [
  // Since format 1.
  [['refusals', 'events'], () => ({ warnings: [] })],
  [['cursor', 'summary'], ({ summary }) => ({ caption: null, captionSecret: false, lines: [summary] })],
  [['cursor', 'summary'], () => ({ bookkeeping: false })],
  [['game', 'npc', 'retired'], () => ({ visibility: 'OPEN', masked: false })],
  [['origin', 'awaitingConsent'], () => ({ excludedEventTypes: [], storyOnly: false })],
  [['id', 'name', 'weapon'], () => ({ secret: false })],
  [['disarm', 'insultFaces'], () => ({ unarmed: false })],
  [['hasDeclared', 'insultBonus'], () => ({ autopilot: false })],
  [['blows', 'hitsTaken'], () => ({ unarmed: false, targetRolls: [] })],
  [['extraHit', 'knackBonus'], () => ({ playersRollChases: false, playersEnterEras: false })],
  [['potentialPerPhase', 'potentialBeforeBirth'], () => ({ startingParentConnection: 0 })],
  [['sides', 'exchange', 'ageMatters'], () => ({ secret: false, unseen: [] })],
  [['stands', 'faces', 'skill'], () => ({ dodge: false, secret: false })],
  // Since format 2.
  [['extraHit', 'knackBonus'], () => ({ gmAllowsPurchases: false })],
  [['stat', 'roll', 'outcome'], () => ({ termsConcealed: false })],
  [['potentialPerPhase', 'potentialBeforeBirth'], () => ({ openSheets: true, gmSetsDifficulties: false })],
  [['sides', 'exchange', 'ageMatters'], () => ({ termsConcealed: false })],
  [['stage', 'children', 'contests'], () => ({ openSheets: true })],
  [['birthYear', 'fatePoints'], () => ({ items: [] })],
  [
    ['blows', 'hitsTaken'],
    ({ roll, insultRoll, character }) => ({
      total: fieldOf(roll, 'total'),
      insultTotal: fieldOf(insultRoll, 'total'),
      // A result has the fighter's sheet, and an event only their name.
      ...(fieldOf(character, 'stats') ? { name: fieldOf(character, 'name') } : {}),
    }),
  ],
  [['hasDeclared', 'insultBonus'], ({ character }) => ({ characterId: fieldOf(character, 'id') })],
  [['pursuing', 'madeIt'], ({ roll }) => ({ total: fieldOf(roll, 'total') })],
  [['runners', 'pursuers'], () => ({ travel: 'ON_FOOT' })],
  [['runners', 'pursuers', 'over'], ({ pursuers }) => ({ situations: [], pursuing: pursuers })],
  [
    ['character', 'status'],
    ({ character }) =>
      fieldOf(character, 'stats')
        ? { characterId: fieldOf(character, 'id'), name: fieldOf(character, 'name') }
        : {},
  ],
  [['refusals', 'events'], () => ({ onlyWarned: false, requests: [] })],
  [['cursor', 'summary'], () => ({ struck: false })],
  [['speakerName', 'whisperedTo'], () => ({ outOfCharacter: false, edited: false })],
  [['authorId', 'seatIds', 'public'], () => ({ version: 1, aboutSecret: false })],
];

/** A copy of a stored result, or of an event's data, with the fields that it lacks at any depth. */
export function withLaterFields<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withLaterFields) as Value;
  const copy: Fields = Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, withLaterFields<unknown>(inner)]),
  );
  for (const [keys, fields] of LATER_FIELDS) {
    if (!keys.every((key) => key in copy)) continue;
    for (const [key, filler] of Object.entries(fields(copy))) if (!(key in copy)) copy[key] = filler;
  }
  return copy as Value;
}

/** A commit from an earlier format, as it reads today. The journal itself is never rewritten. */
export const upgradeCommit = <Old extends { events: { data: object }[] }>(commit: Old): Old => ({
  ...commit,
  events: commit.events.map((event) => ({ ...event, data: withLaterFields(event.data) })),
});

/**
 * A receipt from an earlier format, in a database or a save. Before format 3 a fingerprint cannot be worked out
 * again, so all that is kept of it is the command's name, where the journal shows that.
 */
export function upgradeReceipt({ fingerprint, payload }: Receipt, command: string | undefined): Receipt {
  const unreadable = !fingerprint.includes(':');
  return {
    fingerprint: unreadable ? (command ? `${command}:` : '') : fingerprint,
    payload: withLaterFields(payload),
  };
}
