import type { EntityManager } from 'typeorm';
import type { CampaignHead } from '../../../kernel/campaign/head';
import type { StoredDocument } from '../../../kernel/state/documents';
import type { Receipt } from '../../../kernel/referee/receipts';
import { CampaignRow } from '../../database/entities/campaign';
import { ReceiptRow } from '../../database/entities/receipt';
import { TokenRow } from '../../database/entities/token';
import { asJson, asJsonList, builtOnce, selectFrom } from '../select';
import { type Meter, Statement } from '../statement';
import { documentsById, documentsMatching, type Fetch, type Fetched, toDocumentEntity } from './documents';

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
      documents: row.documents.map((stored) => toDocumentEntity(source, stored)),
      receipt: row.receipt ?? undefined,
    }
  );
}

/** The head, whether the token stands, and some documents, in one statement and so of one revision. */
export async function selectAhead(
  manager: EntityManager,
  token: Pick<CommandQuestion, 'campaignId' | 'tokenHash'>,
  { ids, filters }: Fetch,
  meter: Meter,
): Promise<(Fetched & Pick<CommandRow, 'head' | 'tokenStands'>) | undefined> {
  const source = manager.dataSource;
  const statement = new Statement();
  const { campaignId } = token;
  const lists = [
    statement.embed(documentsById(source), { campaignId, ids }),
    ...filters.map((filter) => documentsMatching(statement, source, campaignId, filter)),
  ];
  const [row] = await statement.run<Pick<CommandRow, 'head' | 'tokenStands'> & { lists: StoredDocument[][] }>(
    manager,
    `SELECT *, json_build_array(${lists.map(asJsonList).join(', ')}) AS lists
     FROM (${statement.embed(campaignAndToken(source), token)}) campaign`,
    meter,
  );
  if (!row) return undefined;
  const [byId = [], ...byFilter] = row.lists.map((list) =>
    list.map((stored) => toDocumentEntity(source, stored)),
  );
  return { head: row.head, tokenStands: row.tokenStands, byId, byFilter };
}
