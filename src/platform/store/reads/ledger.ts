import type { EntityManager } from 'typeorm';
import type { LedgerEntry } from '../../../kernel/ledger';
import type { LedgerFilter } from '../../../kernel/source';
import { LedgerEntryRow } from '../../database/entities/ledger-entry';
import { builtOnce, selectFrom } from '../select';
import { type Meter, Statement } from '../statement';

const PROPERTIES = ['characterId', 'account', 'change', 'balance', 'reason', 'revision', 'position'] as const;

/** The entries for one row of `asked`, below. */
const entriesAsked = builtOnce((source) =>
  selectFrom(source, LedgerEntryRow, 'e', PROPERTIES)
    .where('e.campaignId = :campaignId AND e.characterId = asked.character AND e.revision <= :revision')
    .andWhere('(e.revision, e.position) > (asked.revision, asked.position)')
    .andWhere('(asked.account IS NULL OR e.account = asked.account)')
    .orderBy('e.revision')
    .addOrderBy('e.position'),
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
  const asked = filters.map(({ characterId, account, after, limit }, question) => ({
    question,
    character: characterId,
    account,
    revision: after?.revision ?? -1,
    position: after?.position ?? -1,
    size: limit,
  }));
  const rows = await statement.run<LedgerEntry & { question: number }>(
    manager,
    `SELECT asked.question, entry.* FROM json_to_recordset(${statement.bindJson(asked)})
       AS asked (question int, "character" text, account text, revision int, position int, size int),
     LATERAL (${statement.embed(entriesAsked(manager.dataSource), { campaignId, revision })} LIMIT asked.size) entry
     ORDER BY entry.revision, entry.position`,
    meter,
  );
  const pages = filters.map((): LedgerEntry[] => []);
  for (const { question, ...entry } of rows) pages[question]?.push(Object.assign(new LedgerEntryRow(), entry));
  return pages;
}
