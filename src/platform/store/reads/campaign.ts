import type { EntityManager } from 'typeorm';
import type { CampaignHead } from '../../../kernel/campaign/head';
import type { StoredDocument } from '../../../kernel/state/documents';
import type { Receipt } from '../../../kernel/referee/receipts';
import { CampaignRow } from '../../database/entities/campaign';
import { ReceiptRow } from '../../database/entities/receipt';
import { TokenRow } from '../../database/entities/token';
import { asJson, asJsonList, builtOnce, selectFrom } from '../select';
import { Statement } from '../statement';
import { documentsById } from './documents';

export async function selectHead(
  manager: EntityManager,
  id: string,
  lock = false,
): Promise<CampaignHead | undefined> {
  const campaign = await manager.findOne(CampaignRow, {
    select: { id: true, head: true },
    where: { id },
    lock: lock ? { mode: 'for_no_key_update' } : undefined,
  });
  return campaign?.head;
}

const campaignAndToken = builtOnce((source) =>
  selectFrom(source, CampaignRow, 'c', ['head', 'storedBytes'])
    .leftJoin(TokenRow, 't', 't.campaignId = c.id AND t.hash = :tokenHash')
    .addSelect('t.hash IS NOT NULL', 'tokenStands')
    .where('c.id = :campaignId'),
);

const receiptUnder = builtOnce((source) =>
  selectFrom(source, ReceiptRow, 'r', ['fingerprint', 'payload']).where(
    'r.campaignId = :campaignId AND r.seatId = :seatId AND r.key = :idempotencyKey',
  ),
);

interface CommandQuestion {
  campaignId: string;
  tokenHash: string;
  ids: string[];
  seatId: string;
  idempotencyKey: string | null;
}

interface CommandRow extends Pick<CampaignRow, 'head' | 'storedBytes'> {
  tokenStands: boolean;
  documents: StoredDocument[];
  receipt: Receipt | null;
}

/** All that most commands need, in one statement and so of one revision. */
export async function selectForCommand(manager: EntityManager, question: CommandQuestion) {
  const source = manager.dataSource;
  const statement = new Statement();
  const [row] = await statement.run<CommandRow>(
    manager,
    `SELECT *, ${asJsonList(statement.embed(documentsById(source), question))} AS documents,
       ${asJson(statement.embed(receiptUnder(source), question))} AS receipt
     FROM (${statement.embed(campaignAndToken(source), question)}) campaign`,
  );
  return (
    row && {
      ...row,
      storedBytes: Number(row.storedBytes),
      receipt: row.receipt ?? undefined,
    }
  );
}
