import { stringify } from 'csv-stringify/sync';
import { In, LessThanOrEqual } from 'typeorm';
import type { CampaignHead } from '../../kernel/campaign/head';
import type { Character } from '../../kernel/campaign/characters';
import { JournalRow } from '../database/entities/journal';
import type { Reader } from '../queries/reader';
import type { Platform } from '../runtime/platform';
import { Pages } from './pages';

const CSV = {
  columns: ['revision', 'account', 'change', 'balance', 'reason', 'undone'],
  record_delimiter: 'windows',
  quoted_match: /[;\t\r\n]/,
  escape_formulas: true,
  cast: { boolean: String },
};

interface Reading {
  head: CampaignHead;
  reader: Reader;
}

/** A character's whole ledger, in pieces. Null unless the reader may see it. */
export async function ledgerCsv(
  platform: Platform,
  { head, reader }: Reading,
  { characterId, byteOrderMark }: { characterId: string; byteOrderMark: boolean },
): Promise<AsyncIterable<string> | null> {
  const character = await reader.look((picture) => {
    const found = picture.get(reader.game.characters, characterId);
    return found && picture.ledger(found, { account: null, after: null, limit: 1 }) && found;
  });
  return character ? rowsOf(platform, { head, reader }, character, byteOrderMark) : null;
}

async function* rowsOf(
  { database }: Platform,
  { head, reader: { viewer } }: Reading,
  character: Character,
  bom: boolean,
): AsyncGenerator<string> {
  const { manager } = database.source;
  yield stringify([], { ...CSV, header: true, bom });
  for await (const entries of new Pages(manager, head, viewer).ledgers([character])) {
    const undone = await manager.find(JournalRow, {
      select: { revision: true },
      where: {
        campaignId: head.id,
        revision: In(entries.map(({ revision }) => revision)),
        undoneAt: LessThanOrEqual(head.revision),
      },
    });
    const rows = entries.map((entry) => ({
      ...entry,
      // A spreadsheet may drop the spaces before a formula, where the escape would not see it.
      reason: entry.reason.trim(),
      undone: undone.some(({ revision }) => revision === entry.revision),
    }));
    yield stringify(rows, CSV);
  }
}
