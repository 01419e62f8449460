import { stringify } from 'csv-stringify/sync';
import { CommandUndone } from '../../kernel/commands/undo';
import type { DataOf, GameEvent } from '../../kernel/journal';
import { LIMITS } from '../../kernel/limits';
import type { Picture } from '../../kernel/picture';
import type { Reader } from '../queries/reader';

const COLUMNS = ['revision', 'account', 'change', 'balance', 'reason', 'undone'];

function undoneRevisions(picture: Picture): Set<number> {
  const undoings = picture
    .journal({ fromRevision: 1, limit: picture.campaign.revision, types: [CommandUndone.type] })
    .flatMap(({ events }) => events as (GameEvent & DataOf<typeof CommandUndone>)[]);
  return new Set(undoings.map(({ undoneRevision }) => undoneRevision));
}

/** A character's whole ledger. Null unless the reader may see it. */
export async function ledgerCsv(reader: Reader, characterId: string): Promise<string | null> {
  const rows = await reader.look((picture) => {
    const character = picture.get(reader.game.characters, characterId);
    const entries =
      character && picture.ledger(character, { account: null, after: null, limit: LIMITS.balance });
    if (!entries) return null;
    const undone = undoneRevisions(picture);
    // A spreadsheet may drop the spaces before a formula, where the escape would not see it.
    return entries.map((entry) => ({
      ...entry,
      reason: entry.reason.trim(),
      undone: undone.has(entry.revision),
    }));
  });
  return (
    rows &&
    stringify(rows, {
      columns: COLUMNS,
      header: true,
      record_delimiter: 'windows',
      quoted_match: /[;\t\r\n]/,
      escape_formulas: true,
      cast: { boolean: String },
    })
  );
}
