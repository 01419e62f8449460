import { validate as isUuid } from 'uuid';
import { campaignExport } from '../../kernel/saves/export';
import { Seats } from '../../kernel/seats';
import type { Platform } from '../runtime/platform';
import { Reader } from '../queries/reader';
import { selectHead } from '../store/reads';

/** For whoever has the database: the export that the campaign's first GM would get. */
export async function exportAsGm(platform: Platform, campaignId: string): Promise<string | undefined> {
  const head = isUuid(campaignId)
    ? await selectHead(platform.database.source.manager, campaignId)
    : undefined;
  if (!head) return undefined;
  const seats = await new Reader(platform, head, null).look((picture) => picture.list(Seats));
  const gm = seats.find(({ role }) => role === 'GM');
  return gm && new Reader(platform, head, gm).ask(campaignExport, {});
}

export async function journalBytes({ database }: Platform, campaignId: string): Promise<number> {
  const [row] = await database.source.query<{ bytes: string | null }[]>(
    'SELECT sum(octet_length(record::text)) AS bytes FROM journal WHERE campaign_id = $1',
    [campaignId],
  );
  return Number(row?.bytes);
}
