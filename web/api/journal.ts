import { batch, signal } from '@preact/signals';
import { type Client, graphql, type TypedDocument } from 'rulekeeper/client';
import { type Entry, ENTRY_FIELDS, withGameFields } from './entries';
import { isNews, type News, type Place, readNews } from './news';

export { type Entry, ENTRY, ROLL, type Roll } from './entries';

interface Page {
  campaign: {
    cursor: string;
    revision: number;
    events: { nodes: Entry[]; pageInfo: { hasPreviousPage: boolean } };
  };
}

const PAGE = graphql(
  `
    query Journal($last: Int!, $before: String) {
      campaign {
        cursor
        revision
        events(last: $last, before: $before) {
          nodes {
            ...Entry
          }
          pageInfo {
            hasPreviousPage
          }
        }
      }
    }
  `,
  [ENTRY_FIELDS],
) as unknown as TypedDocument<Page, { last: number; before?: string }>;

const PAGE_SIZE = 40;
const LARGEST_PAGE = 200;
const KEPT = 200;
/** Events that come this close together cause one rereading. */
const BURST_MS = 40;

/** Whether an event may have taken words out of the entries before it. Only the server knows which. */
function withdrawsWords({ type, undoneRevision }: Entry, earlier: Entry[]): boolean {
  const holdsNotes = earlier.some((entry) => entry.type.startsWith('note.'));
  if (type === 'note.unshared' || type === 'note.deleted') return holdsNotes;
  if (type === 'command.undone') return holdsNotes || earlier.some((one) => one.revision === undoneRevision);
  return type === 'event.struck' || type === 'narration.edited';
}

/** The latest events. Only one page is read at the start, however long the campaign. */
export class Journal {
  /** Oldest first. */
  readonly entries = signal<Entry[]>([]);
  readonly hasEarlier = signal(false);
  /** The revision of the latest whisper and of the latest note from someone else, however long ago. */
  readonly news = signal<News>({ log: 0, notes: 0 });

  /** How many entries it keeps, so that a screen left on all evening stays quick. */
  #room = KEPT;
  #page = PAGE;
  #seat: { client: Client; id: string } | undefined;
  /** Rises whenever words are withdrawn, so that a page which was asked for before then is not shown. */
  #edition = 0;
  #rereading: ReturnType<typeof setTimeout> | undefined;

  /** Starts again from the latest page, and returns its revision and the cursor to follow from. */
  async open(client: Client, abort: AbortSignal, gameFields?: object) {
    this.#page = withGameFields(PAGE, gameFields);
    const { events, cursor, revision } = (await client.request(this.#page, { last: PAGE_SIZE })).campaign;
    abort.throwIfAborted();
    this.#edition++;
    this.#show(events.nodes, events.pageInfo.hasPreviousPage);
    // Asked second, so that nothing falls between its answer and the events that follow the page.
    const { viewerId, news } = await readNews(client);
    abort.throwIfAborted();
    this.#seat = { client, id: viewerId };
    this.news.value = news;
    return { cursor: events.nodes.at(-1)?.cursor ?? cursor, revision };
  }

  async readEarlier(client: Client): Promise<void> {
    const [edition, before] = [this.#edition, this.entries.value[0]?.cursor];
    const { events } = (await client.request(this.#page, { last: PAGE_SIZE, before })).campaign;
    const later = this.entries.value;
    if (this.#edition !== edition || later[0]?.cursor !== before) return;
    this.#room = later.length + events.nodes.length + KEPT;
    this.#show([...events.nodes, ...later], events.pageInfo.hasPreviousPage);
  }

  add(entry: Entry): void {
    const earlier = this.entries.value.map((one) =>
      one.revision === entry.undoneRevision ? { ...one, undone: true } : one,
    );
    const dropped = Math.max(0, earlier.length + 1 - this.#room);
    this.#show([...earlier.slice(dropped), { ...entry, live: true }], this.hasEarlier.value || dropped > 0);
    for (const place of ['log', 'notes'] satisfies Place[]) {
      if (isNews(place, entry, this.#seat?.id))
        this.news.value = { ...this.news.value, [place]: entry.revision };
    }
    if (!withdrawsWords(entry, earlier)) return;
    this.#edition++;
    clearTimeout(this.#rereading);
    this.#rereading = setTimeout(() => void this.#rereadBefore(entry), BURST_MS);
  }

  /** Reads again all that is held from before this entry. If that fails, they go, to be asked for by hand. */
  async #rereadBefore({ id, cursor }: Entry): Promise<void> {
    const edition = this.#edition;
    const place = () => this.entries.value.findIndex((entry) => entry.id === id);
    const { nodes, hasEarlier } = await this.#readBack(cursor, place()).catch(() => ({
      nodes: [],
      hasEarlier: true,
    }));
    if (this.#edition !== edition || place() < 0) return;
    this.#show([...nodes, ...this.entries.value.slice(place())], hasEarlier);
  }

  async #readBack(cursor: string, count: number) {
    const nodes: Entry[] = [];
    let hasEarlier = true;
    while (this.#seat && hasEarlier && nodes.length < count) {
      const page = { last: Math.min(count - nodes.length, LARGEST_PAGE), before: nodes[0]?.cursor ?? cursor };
      const { events } = (await this.#seat.client.request(this.#page, page)).campaign;
      nodes.unshift(...events.nodes);
      hasEarlier = events.pageInfo.hasPreviousPage;
    }
    return { nodes, hasEarlier };
  }

  #show(entries: Entry[], hasEarlier: boolean): void {
    batch(() => {
      this.entries.value = entries;
      this.hasEarlier.value = hasEarlier;
    });
  }
}
