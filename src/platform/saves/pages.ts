import type { EntityManager } from 'typeorm';
import type { Viewer } from '../../kernel/secrets/audiences';
import type { CampaignHead } from '../../kernel/campaign/head';
import type { Character } from '../../kernel/campaign/characters';
import type { LedgerEntry, LedgerPlace } from '../../kernel/campaign/ledger';
import { Picture } from '../../kernel/secrets/picture';
import { type CommitFilter, readEach } from '../../kernel/state/source';
import { State } from '../../kernel/state/state';
import { yieldThread } from '../scheduling/time-slices';
import { DocumentRow } from '../database/entities/document';
import { JournalRow } from '../database/entities/journal';
import { LedgerEntryRow } from '../database/entities/character';
import { SqlSource } from '../store/sql-source';

/** About how much is read, and turned into text, before others may run. */
export const PAGE_BYTES = 64 * 1024;

const ROWS_MEASURED_AT_ONCE = 500;
const ENTRIES_PER_PAGE = 200;
const FIRST_ENTRIES = { characters: 25, each: 20 };
/** A filed entry, less its reason. */
const ENTRY_BYTES = 160;

/** Gathers items into pages of about `PAGE_BYTES`. */
export function* inPages<Item>(items: Iterable<Item>, bytesOf: (item: Item) => number): Generator<Item[]> {
  let [page, bytes]: [Item[], number] = [[], 0];
  for (const item of items) {
    page.push(item);
    bytes += bytesOf(item);
    if (bytes < PAGE_BYTES) continue;
    yield page;
    [page, bytes] = [[], 0];
  }
  if (page.length > 0) yield page;
}

export interface Sized {
  bytes: number;
}

export const totalBytes = (parts: readonly Sized[]): number =>
  parts.reduce((sum, { bytes }) => sum + bytes, 0);

/**
 * Reads much of a campaign for one viewer, a page at a time. It keeps no page, and lets others run between them.
 * Ledgers and the journal only grow, so they can be read as of `head` at leisure; documents need a snapshot.
 */
export class Pages {
  constructor(
    private readonly manager: EntityManager,
    private readonly head: CampaignHead,
    private readonly viewer: Viewer,
  ) {}

  async read<Result>(read: (picture: Picture) => Result): Promise<Result> {
    const { manager, head, viewer } = this;
    await yieldThread(head.id);
    const source = new SqlSource(head);
    return source.run(manager, () => read(new Picture(head, new State(source), viewer)));
  }

  /** The ids and sizes of a kind's documents, oldest first, secret ones included. */
  async measureDocuments(kind: string): Promise<(Sized & { id: string })[]> {
    const measured: (Sized & { id: string })[] = [];
    const rows = await this.manager
      .createQueryBuilder(DocumentRow, 'd')
      .select('d.id', 'id')
      .where('d.campaignId = :id AND d.kind = :kind', { id: this.head.id, kind })
      .orderBy('d.position')
      .getRawMany<{ id: string }>();
    for (let start = 0; start < rows.length; start += ROWS_MEASURED_AT_ONCE) {
      await yieldThread(this.head.id);
      const ids = rows.slice(start, start + ROWS_MEASURED_AT_ONCE).map(({ id }) => id);
      const sizes = await this.manager
        .createQueryBuilder(DocumentRow, 'd')
        .select('d.id', 'id')
        .addSelect('octet_length(CAST(d.data AS text))', 'bytes')
        .where('d.campaignId = :id AND d.id = ANY(:ids)', { id: this.head.id, ids })
        .orderBy('d.position')
        .getRawMany<Sized & { id: string }>();
      measured.push(...sizes);
    }
    return measured;
  }

  /** The whole journal, cut into pages. */
  async measureJournal(): Promise<(CommitFilter & Sized)[]> {
    const { id, revision } = this.head;
    const pages: (CommitFilter & Sized)[] = [];
    for (let from = 1; from <= revision; from += ROWS_MEASURED_AT_ONCE) {
      await yieldThread(id);
      const to = Math.min(from + ROWS_MEASURED_AT_ONCE - 1, revision);
      const sizes = await this.manager
        .createQueryBuilder(JournalRow, 'j')
        .select('j.revision', 'revision')
        .addSelect('octet_length(CAST(j.record AS text))', 'bytes')
        .where('j.campaignId = :id AND j.revision BETWEEN :from AND :to', { id, from, to })
        .orderBy('j.revision')
        .getRawMany<Sized & { revision: number }>();
      for (const page of inPages(sizes, ({ bytes }) => bytes))
        pages.push({ fromRevision: page[0]?.revision ?? from, limit: page.length, bytes: totalBytes(page) });
    }
    return pages;
  }

  async measureLedgers(): Promise<Sized> {
    const sum = await this.manager
      .createQueryBuilder(LedgerEntryRow, 'e')
      .select(`sum(octet_length(e.reason) + ${ENTRY_BYTES})`, 'bytes')
      .where('e.campaignId = :id', { id: this.head.id })
      .getRawOne<{ bytes: string | null }>();
    return { bytes: Number(sum?.bytes ?? 0) };
  }

  /** Character by character, for those whose ledgers the viewer may read. Most are short, so they start together. */
  async *ledgers(characters: readonly Character[]): AsyncGenerator<LedgerEntry[]> {
    const entriesOf = (picture: Picture, character: Character, after: LedgerPlace | null, limit: number) =>
      picture.ledger(character, { account: null, after, limit }) ?? [];
    for (let start = 0; start < characters.length; start += FIRST_ENTRIES.characters) {
      const some = characters.slice(start, start + FIRST_ENTRIES.characters);
      const starts = await this.read((picture) =>
        readEach(some, (character) => ({
          character,
          page: entriesOf(picture, character, null, FIRST_ENTRIES.each),
        })),
      );
      for (const { character, page: first } of starts) {
        let [page, limit] = [first, FIRST_ENTRIES.each];
        yield page;
        while (page.length === limit) {
          const after = page.at(-1) ?? null;
          limit = ENTRIES_PER_PAGE;
          page = await this.read((picture) => entriesOf(picture, character, after, ENTRIES_PER_PAGE));
          yield page;
        }
      }
    }
  }
}
