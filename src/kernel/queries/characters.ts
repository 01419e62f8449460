import { type Character, playerOf, type Sheet } from '../campaign/characters';
import { sheetOrMask } from '../game';
import { toKey } from '../text/keys';
import type { LedgerEntry, LedgerPlace } from '../campaign/ledger';
import { describeMiss, nameContains } from '../text/names';
import type { Picture } from '../secrets/picture';
import { defineQuery } from '../referee/query';
import { INVALID_INPUT, refuseQuery } from '../rules/refusals';
import { Seats } from '../campaign/seats';
import { about, flag, id, maybe, name, record, yesNo } from '../input/shapes';
import { type DocumentFilter, readEach } from '../state/source';
import { isMask, type Mask } from '../secrets/visibility';
import {
  type CursorField,
  emptyPage,
  mapPage,
  type Page,
  pageAmong,
  pageArgs,
  pageFrom,
  rangesFor,
  refuseCursor,
} from './paging';

export const character = defineQuery({
  name: 'character',
  args: record({ id: about(id, 'Character', "The character's id.") }),
  answer(args, picture, { game }) {
    const found = picture.character(game.characters, args.id);
    return found ? sheetOrMask(game, picture, found) : null;
  },
});

export const characters = defineQuery({
  name: 'characters',
  args: record({
    ...pageArgs,
    externalId: about(maybe(name), 'External id', 'Only those with this id of your own.'),
    includeRetired: about(flag(), 'Retired too', 'Those who have left play too.'),
    npc: about(maybe(yesNo), 'NPCs', "True for NPCs only, and false for players' characters only."),
    ownerId: about(
      maybe(id),
      'Player',
      'Only those whom this seat plays: its own, and NPCs that it has been lent.',
    ),
    name: about(
      maybe(name),
      'Name',
      'Only those with this in their name. Case, accents and punctuation do not count.',
    ),
  }),
  answer({ npc, ownerId, name, includeRetired, ...args }, picture, { game }): Page<Sheet> {
    if (ownerId !== null && !picture.get(Seats, ownerId)) return emptyPage(args);
    // A masked character is an NPC, and who plays them is a secret.
    const wanted = (seen: Character | Mask) =>
      (npc === null || npc === (isMask(seen) || seen.ownerId === null)) &&
      (ownerId === null || (!isMask(seen) && playerOf(seen) === ownerId)) &&
      (args.externalId === null || seen.externalId === args.externalId) &&
      (name === null || nameContains(seen.name, name));
    const visible = {
      get: (characterId: string) => picture.character(game.characters, characterId),
      find: (filter: Omit<DocumentFilter, 'kind'>) => picture.findCharacters(game.characters, filter, wanted),
    };
    const containing = signsOfPlayer(picture, ownerId, npc);
    const page = pageAmong(visible, { ...args, includeInactive: includeRetired, containing });
    return mapPage(page, (seen) => sheetOrMask(game, picture, seen));
  },
});

/** Lets the store pass over the characters who cannot match, so that a few are found among thousands. */
function signsOfPlayer(picture: Picture, ownerId: string | null, npc: boolean | null): object[] | undefined {
  if (ownerId !== null) return [{ ownerId }, { lentToId: ownerId }];
  if (npc === null) return undefined;
  return npc
    ? [{ ownerId: null }]
    : picture.find(Seats, { includeInactive: true }).map((seat) => ({ ownerId: seat.id }));
}

function parsePlace(cursor: string | null, field: CursorField): LedgerPlace | null {
  if (cursor === null) return null;
  const [, revision, position] = /^(\d{1,9})-(\d{1,9})$/.exec(cursor) ?? refuseCursor(field);
  return { revision: Number(revision), position: Number(position) };
}

export const ledger = defineQuery({
  name: 'ledger',
  args: record({ characterId: id, account: maybe(name), ...pageArgs }),
  answer(args, picture, { game }): Page<LedgerEntry> | null {
    const account = args.account && toKey(args.account);
    if (args.account && !game.accounts.includes(account ?? '')) {
      refuseQuery(INVALID_INPUT(describeMiss('account', args.account, game.accounts), { field: 'account' }));
    }
    const holder = picture.get(game.characters, args.characterId);
    const reads = rangesFor(args).map(({ after, before, backwards, limit }) => ({
      account,
      after: parsePlace(after, 'after'),
      before: parsePlace(before, 'before'),
      newestFirst: backwards,
      limit,
    }));
    const found = readEach(reads, (filter) => (holder ? picture.ledger(holder, filter) : null));
    if (!found.every((entries) => entries !== null)) return null;
    return pageFrom(args, found, (entry) => `${entry.revision}-${entry.position}`);
  },
});
