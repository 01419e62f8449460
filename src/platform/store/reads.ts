import type { EntityManager } from 'typeorm';
import type { CampaignHead } from '../../kernel/campaign';
import { DOCUMENT_ID, type StoredDocument } from '../../kernel/documents';
import type { Commit } from '../../kernel/journal';
import type { LedgerEntry } from '../../kernel/ledger';
import type { Receipt } from '../../kernel/referee';
import type { CommitFilter, DocumentFilter, LedgerFilter } from '../../kernel/source';
import type { JournalRow } from '../database/entities/journal';
import { Statement } from './statement';

// Every request passes through these, so each answers many questions in one statement.

/** Anything else names nothing, and is kept from SQL, which cannot carry a NUL. */
export const isStorableId = (id: string): boolean => DOCUMENT_ID.test(id);

export const STORED_DOCUMENT = `json_build_object('id', d.id, 'kind', d.kind, 'format', d.format, 'data', d.data)`;

const documentsById = (campaign: string, ids: string) =>
  `ARRAY(SELECT ${STORED_DOCUMENT} FROM document d WHERE d.campaign_id = ${campaign} AND d.id = ANY(${ids}))`;

export async function selectHead(
  manager: EntityManager,
  id: string,
  lock = false,
): Promise<CampaignHead | undefined> {
  const statement = new Statement();
  const sql = `SELECT head FROM campaign WHERE id = ${statement.bind(id)}${lock ? ' FOR NO KEY UPDATE' : ''}`;
  return (await statement.run<{ head: CampaignHead }>(manager, sql))[0]?.head;
}

/** What a command is sure to need, once its campaign is locked. */
export async function selectForCommand(
  manager: EntityManager,
  campaignId: string,
  ids: string[],
  key: { seatId: string; idempotencyKey: string | null },
): Promise<{ documents: StoredDocument[]; receipt: Receipt | undefined }> {
  const statement = new Statement();
  const { bind } = statement;
  const campaign = bind(campaignId);
  const [row] = await statement.run<{ documents: StoredDocument[]; receipt: Receipt | null }>(
    manager,
    `SELECT to_json(${documentsById(campaign, bind(ids))}) AS documents,
       (SELECT json_build_object('fingerprint', fingerprint, 'payload', payload) FROM receipt
        WHERE campaign_id = ${campaign} AND seat_id = ${bind(key.seatId)} AND key = ${bind(key.idempotencyKey)}) AS receipt`,
  );
  return { documents: row?.documents ?? [], receipt: row?.receipt ?? undefined };
}

export async function selectDocuments(
  manager: EntityManager,
  campaignId: string,
  ids: string[],
  filters: DocumentFilter[],
): Promise<{ revision: number; byId: StoredDocument[]; byFilter: StoredDocument[][] } | undefined> {
  const statement = new Statement();
  const { bind } = statement;
  const campaign = bind(campaignId);
  const matching = ({ kind, includeInactive, externalId, after, limit }: DocumentFilter) =>
    [
      `to_json(ARRAY(SELECT ${STORED_DOCUMENT} FROM document d WHERE d.campaign_id = ${campaign} AND d.kind = ${bind(kind)}`,
      includeInactive ? '' : 'AND d.active',
      externalId === undefined ? '' : `AND d.external_id = ${bind(externalId)}`,
      after === undefined
        ? ''
        : `AND d.position > (SELECT position FROM document WHERE campaign_id = ${campaign} AND id = ${bind(after)})`,
      `ORDER BY d.position LIMIT ${bind(limit ?? null)}))`,
    ].join(' ');
  const [row] = await statement.run<{
    revision: number;
    byId: StoredDocument[];
    byFilter: StoredDocument[][];
  }>(
    manager,
    `SELECT revision,
       ${ids.length > 0 ? `to_json(${documentsById(campaign, bind(ids))})` : `'[]'::json`} AS "byId",
       to_json(ARRAY[${filters.map(matching).join(', ')}]::json[]) AS "byFilter"
     FROM campaign WHERE id = ${campaign}`,
  );
  return row;
}

export async function selectLedgers(
  manager: EntityManager,
  campaignId: string,
  revision: number,
  filters: LedgerFilter[],
): Promise<LedgerEntry[][]> {
  const statement = new Statement();
  const asked = filters.map(({ characterId, account, after, limit }, index) => ({
    index,
    character_id: characterId,
    account,
    revision: after?.revision ?? -1,
    position: after?.position ?? -1,
    size: limit,
  }));
  const rows = await statement.run<{ entries: LedgerEntry[] }>(
    manager,
    `SELECT to_json(ARRAY(
       SELECT json_build_object('characterId', e.character_id, 'account', e.account, 'change', e.change,
         'balance', e.balance, 'reason', e.reason, 'revision', e.revision, 'position', e.position)
       FROM ledger_entry e
       WHERE e.campaign_id = ${statement.bind(campaignId)} AND e.character_id = asked.character_id
         AND (e.revision, e.position) > (asked.revision, asked.position) AND e.revision <= ${statement.bind(revision)}
         AND (asked.account IS NULL OR e.account = asked.account)
       ORDER BY e.revision, e.position LIMIT asked.size)) AS entries
     FROM json_to_recordset(${statement.bindJson(asked)})
       AS asked (index int, character_id text, account text, revision int, position int, size int)
     ORDER BY asked.index`,
  );
  return rows.map(({ entries }) => entries);
}

type CommitRow = Pick<JournalRow, 'revision' | 'record' | 'undoneAt' | 'beforeImages'>;

const toCommit = ({ record, ...columns }: CommitRow): Commit => ({ ...record, ...columns });

/** Without their before-images, which only undo reads. */
export async function selectCommits(
  manager: EntityManager,
  campaignId: string,
  revision: number,
  { fromRevision, limit, types }: CommitFilter,
): Promise<Commit[]> {
  const statement = new Statement();
  const { bind } = statement;
  const rows = await statement.run<CommitRow>(
    manager,
    `SELECT revision, record, undone_at AS "undoneAt", NULL AS "beforeImages" FROM journal
     WHERE campaign_id = ${bind(campaignId)} AND revision BETWEEN ${bind(fromRevision)} AND ${bind(revision)}
       ${types ? `AND event_types && ${bind(types)}` : ''}
     ORDER BY revision LIMIT ${bind(limit)}`,
  );
  return rows.map(toCommit);
}

export async function selectLatestUndoable(
  manager: EntityManager,
  campaignId: string,
): Promise<Commit | undefined> {
  const statement = new Statement();
  const rows = await statement.run<CommitRow>(
    manager,
    `SELECT revision, record, undone_at AS "undoneAt", before_images AS "beforeImages" FROM journal
     WHERE campaign_id = ${statement.bind(campaignId)} AND before_images IS NOT NULL AND undone_at IS NULL
     ORDER BY revision DESC LIMIT 1`,
  );
  return rows.map(toCommit)[0];
}
