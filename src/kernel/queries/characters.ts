import { sheetOrMask } from '../game';
import { toKey } from '../keys';
import type { LedgerEntry, LedgerPlace } from '../ledger';
import { describeMiss } from '../names';
import { defineQuery } from '../query';
import { INVALID_INPUT, type Refusal, refuseQuery } from '../refusals';
import { flag, id, maybe, name, record } from '../shapes';
import { readEach } from '../source';
import { type Page, pageArgs, pageOf, refuseCursor, toPage } from './paging';

export const character = defineQuery({
  name: 'character',
  args: record({ id }),
  answer(args, picture, { game }) {
    const found = picture.character(game.characters, args.id);
    return found ? sheetOrMask(game, picture, found) : null;
  },
});

export const characters = defineQuery({
  name: 'characters',
  args: record({ ...pageArgs, externalId: maybe(name), includeRetired: flag() }),
  answer(args, picture, { game }) {
    const page = pageOf(picture, game.characters, { includeInactive: args.includeRetired, ...args });
    return { ...page, nodes: readEach(page.nodes, (found) => game.sheet(picture, found)) };
  },
});

function parsePlace(cursor: string): LedgerPlace {
  const [, revision, position] = /^(\d{1,9})-(\d{1,9})$/.exec(cursor) ?? refuseCursor();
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
    const after = args.after === null ? null : parsePlace(args.after);
    const holder = picture.get(game.characters, args.characterId);
    const entries = holder && picture.ledger(holder, { account, after, limit: args.first + 1 });
    return entries ? toPage(entries, args.first, (entry) => `${entry.revision}-${entry.position}`) : null;
  },
});

export interface Action {
  label: string;
  mutation: string;
  input: object;
  open: boolean;
  refusals: Refusal[];
}

export const actions = defineQuery({
  name: 'actions',
  args: record({ characterId: id }),
  answer(args, picture, context): Action[] {
    const { game } = context;
    const actor = picture.get(game.characters, args.characterId);
    return readEach(actor ? game.moves(picture, actor) : [], ({ label, command, input }) => {
      const refusals = context.judge(command, input);
      return { label, mutation: command.name, input, open: refusals.length === 0, refusals };
    });
  },
});
