import { validate as isUuid } from 'uuid';
import * as v from 'valibot';
import type { CampaignHead } from '../../kernel/campaign/head';
import { type Character, characterEntries } from '../../kernel/campaign/characters';
import type { Document, Kind } from '../../kernel/state/documents';
import type { Game } from '../../kernel/game';
import { commitsSeenIn, exportedKinds, fileDocument, headingSeenIn } from '../../kernel/saves/export';
import { type Seat, Seats } from '../../kernel/campaign/seats';
import { badToken } from '../errors/api-errors';
import { Reader } from '../queries/reader';
import { gameOf, type Platform } from '../runtime/platform';
import { selectHead } from '../store/reads';
import { inPages, Pages, totalBytes } from './pages';

/** Is told about how large an export will be at least, before it is read, and may throw. */
type SizeCheck = (bytes: number) => void;

/** The text of `campaignExport` in pieces, all as of one revision. */
export async function* exportText(
  platform: Platform,
  { head, seat }: { head: CampaignHead; seat: Seat },
  checkSize: SizeCheck = () => undefined,
): AsyncGenerator<string> {
  const { bulk } = platform.database;
  // No snapshot stays open while a slow caller reads, so the documents are all read first.
  const { head: current, ...documents } = await bulk.transaction('REPEATABLE READ', async (manager) => {
    const latest = await selectHead(manager, head.id);
    if (!latest) throw badToken();
    const snapshot = new Pages(manager, latest, seat);
    return { head: latest, ...(await readDocuments(snapshot, gameOf(platform, head.game), checkSize)) };
  });
  const pages = new Pages(bulk.manager, current, seat);
  const journal = await pages.measureJournal();
  checkSize(documents.bytes + totalBytes([...journal, await pages.measureLedgers()]));

  async function* ledger() {
    for await (const entries of pages.ledgers(documents.characters)) yield itemsOf(entries);
  }
  async function* commits() {
    let read = 0;
    for (const { fromRevision, limit } of journal) {
      const page = await pages.read((picture) => commitsSeenIn(picture, { fromRevision, limit }));
      read += page.length;
      yield itemsOf(page);
    }
    // The campaign has been deleted meanwhile.
    if (read < current.revision) throw badToken();
  }
  yield JSON.stringify(await pages.read(headingSeenIn)).slice(0, -1);
  yield* listField('documents', documents.pages);
  yield* listField('ledger', ledger());
  yield* listField('journal', commits());
  yield '}';
}

async function readDocuments(snapshot: Pages, game: Game, checkSize: SizeCheck) {
  const read = { pages: [] as Buffer[], characters: [] as Character[], bytes: 0 };
  for (const kind of exportedKinds(game)) {
    const sizes = await snapshot.measureDocuments(kind.name);
    checkSize((read.bytes += totalBytes(sizes)));
    for (const page of inPages(sizes, ({ bytes }) => bytes)) {
      const ids = page.map(({ id }) => id);
      const seen = (await snapshot.read((picture) => picture.getMany(kind, ids))).filter(
        (one) => one !== undefined,
      );
      // As bytes they are outside the heap.
      read.pages.push(Buffer.from(itemsOf(seen.map((document) => fileDocument(kind, document)))));
      if (kind === (game.characters as Kind)) read.characters.push(...seen.map(withoutSheet));
    }
  }
  return read;
}

const anyCharacter = v.object(characterEntries);

/** Enough of a character to tell who may read their ledger, and small enough to keep for thousands. */
const withoutSheet = (character: Document): Character => ({
  ...v.parse(anyCharacter, character),
  description: null,
});

/** A list's JSON without its brackets. */
const itemsOf = (items: readonly unknown[]): string => JSON.stringify(items).slice(1, -1);

async function* listField(name: string, pages: AsyncIterable<string> | Buffer[]): AsyncGenerator<string> {
  yield `,"${name}":[`;
  let separator = '';
  for await (const items of pages) {
    if (items.length === 0) continue;
    yield separator + items.toString();
    separator = ',';
  }
  yield ']';
}

/** For whoever has the database: the export that the campaign's first GM would get. */
export async function exportAsGm(
  platform: Platform,
  campaignId: string,
): Promise<AsyncIterable<string> | undefined> {
  const head = isUuid(campaignId)
    ? await selectHead(platform.database.source.manager, campaignId)
    : undefined;
  if (!head) return undefined;
  const seats = await new Reader(platform, head, null).look((picture) => picture.list(Seats));
  const seat = seats.find(({ role }) => role === 'GM');
  return seat && exportText(platform, { head, seat });
}
