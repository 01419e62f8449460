import type { EntityManager } from 'typeorm';
import type { LedgerEntry } from '../../../kernel/campaign/ledger';
import type { LedgerFilter } from '../../../kernel/state/source';
import { LedgerEntryRow } from '../../database/entities/character';
import { builtOnce, selectFrom } from '../select';
import { type Meter, Statement } from '../statement';

const PROPERTIES = ['characterId', 'account', 'change', 'balance', 'reason', 'revision', 'position'] as const;

/** The entries for one row of `asked`, below. */
const entriesAsked = builtOnce((source, order: 'ASC' | 'DESC') =>
  selectFrom(source, LedgerEntryRow, 'e', PROPERTIES)
    .where('e.campaignId = :campaignId AND e.characterId = asked.character_id AND e.revision <= :revision')
    .andWhere('(e.revision, e.position) > (asked.after[1], asked.after[2])')
    .andWhere('(e.revision, e.position) < (asked.before[1], asked.before[2])')
    .andWhere('(asked.account IS NULL OR e.account = asked.account)')
    .andWhere(order === 'DESC' ? 'asked.newest_first' : 'NOT asked.newest_first')
    .orderBy('e.revision', order)
    .addOrderBy('e.position', order),
);

/** A page for each filter, up to `revision`, in one statement. */
export async function selectLedgers(
  manager: EntityManager,
  campaignId: string,
  revision: number,
  filters: LedgerFilter[],
  meter?: Meter,
): Promise<LedgerEntry[][]> {
  const statement = new Statement();
  const asked = filters.map(({ characterId, account, after, before, newestFirst, limit }, question) => ({
    question,
    character_id: characterId,
    account,
    after: after ? [after.revision, after.position] : [-1, -1],
    before: before ? [before.revision, before.position] : [revision + 1, 0],
    newest_first: newestFirst === true,
    size: limit,
  }));
  const page = (order: 'ASC' | 'DESC') =>
    `(${statement.embed(entriesAsked(manager.dataSource, order), { campaignId, revision })} LIMIT asked.size)`;
  const rows = await statement.run<LedgerEntry & { question: number }>(
    manager,
    `SELECT asked.question, entry.* FROM json_to_recordset(${statement.bindJson(asked)})
       AS asked (question int, character_id text, account text, after int[], before int[], newest_first boolean, size int),
     LATERAL (${page('ASC')} UNION ALL ${page('DESC')}) entry
     ORDER BY entry.revision, entry.position`,
    meter,
  );
  const pages = filters.map((): LedgerEntry[] => []);
  for (const { question, ...entry } of rows) pages[question]?.push(entry);
  return pages.map((entries, question) => (filters[question]?.newestFirst ? entries.reverse() : entries));
}
