import type { EntityManager } from 'typeorm';
import type { CampaignHead } from '../../../kernel/campaign';
import type { StoredDocument } from '../../../kernel/documents';
import type { Receipt } from '../../../kernel/referee';
import { CampaignRow } from '../../database/entities/campaign';
import { ReceiptRow } from '../../database/entities/receipt';
import { asJson, asJsonList, builtOnce, selectFrom } from '../select';
import { Statement } from '../statement';
import { documentsById, toDocumentEntity } from './documents';

const headOf = builtOnce((source, lock: boolean) => {
  const builder = selectFrom(source, CampaignRow, 'c', ['head']).where('c.id = :id');
  return lock ? builder.setLock('for_no_key_update') : builder;
});

export async function selectHead(
  manager: EntityManager,
  id: string,
  lock = false,
): Promise<CampaignHead | undefined> {
  const statement = new Statement();
  const sql = statement.embed(headOf(manager.dataSource, lock), { id });
  return (await statement.run<Pick<CampaignRow, 'head'>>(manager, sql))[0]?.head;
}

const receiptUnder = builtOnce((source) =>
  selectFrom(source, ReceiptRow, 'r', ['fingerprint', 'payload']).where(
    'r.campaignId = :campaignId AND r.seatId = :seatId AND r.key = :idempotencyKey',
  ),
);

/** What a command is sure to need, once its campaign is locked. */
export async function selectForCommand(
  manager: EntityManager,
  campaignId: string,
  ids: string[],
  key: { seatId: string; idempotencyKey: string | null },
): Promise<{ documents: StoredDocument[]; receipt: Receipt | undefined }> {
  const source = manager.dataSource;
  const statement = new Statement();
  const [row] = await statement.run<{ documents: StoredDocument[]; receipt: Receipt | null }>(
    manager,
    `SELECT ${asJsonList(statement.embed(documentsById(source), { campaignId, ids }))} AS documents,
       ${asJson(statement.embed(receiptUnder(source), { campaignId, ...key }))} AS receipt`,
  );
  return {
    documents: row?.documents.map((stored) => toDocumentEntity(source, stored)) ?? [],
    receipt: row?.receipt ?? undefined,
  };
}
