import { batch, signal } from '@preact/signals';
import { type Client, graphql, type ResultOf, type TypedDocument } from 'rulekeeper/client';
import { merge, partOf, type Query } from './merge';
import { describeFailure, isUnanswered } from './problems';

export interface Loaded<Data> {
  /** Undefined until the first answer. It keeps the last answer while the next one loads. */
  data?: Data;
  /** Why the latest try failed, for people to read. */
  error?: string;
}

export interface QuerySettings {
  /** The types of event that can change the answer. By default, all can. */
  changedBy?: RegExp;
}

/** These can change anything, or what the viewer may see of it. */
const SWEEPING = /^(seat\.|command\.undone|event\.struck)/;
/** Events that come closer together than this are one burst. The log shows them at once. */
const BURST_MS = 150;
const LONGEST_BURST_MS = 2_000;
/** Long enough for a command's own events to arrive, and say what it changed. */
const OWN_EVENTS_MS = 20;
const RETRY_MS = 3_000;

/** Goes with every request: the revision that it is of, and what has happened since the screen's. */
const HEAD = graphql(`
  query Head($after: String, $since: Boolean!) {
    campaign {
      revision
      cursor
      events(after: $after, first: 100) @include(if: $since) {
        nodes {
          type
        }
        pageInfo {
          hasNextPage
        }
      }
    }
  }
`);

type Head = ResultOf<typeof HEAD>['campaign'];

export class LiveQuery implements Query {
  readonly answer = signal<Loaded<unknown>>({});
  /** How many components show it. */
  users = 0;
  stale = true;

  constructor(
    readonly document: object,
    readonly variables: object,
    readonly settings: QuerySettings,
  ) {}

  isChangedBy(type: string | undefined): boolean {
    return type === undefined || SWEEPING.test(type) || (this.settings.changedBy?.test(type) ?? true);
  }
}

/** The queries on screen. Those that are out of date are asked in one request, and shown together. */
export class LiveQueries {
  readonly #queries = new Map<string, LiveQuery>();
  readonly #documentIds = new Map<object, number>();
  /** Where the campaign stood when the screen was drawn. */
  #shown: Head | undefined;
  /** Events that the screen may not show yet. */
  #heard: { type?: string; revision: number }[] = [];
  /** A command was sent, which may have changed something without an event that this seat hears. */
  #commanded = false;
  #loading = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #dueBy = Infinity;

  constructor(
    private readonly client: Client,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Everyone who asks the same thing shares one answer. */
  find(document: object, variables: object, settings: QuerySettings): LiveQuery {
    if (!this.#documentIds.has(document)) this.#documentIds.set(document, this.#documentIds.size);
    const key = JSON.stringify([this.#documentIds.get(document), variables]);
    const query = this.#queries.get(key) ?? new LiveQuery(document, variables, settings);
    this.#queries.set(key, query);
    return query;
  }

  /** Keeps a query up to date, until the function that this returns is called. */
  watch(query: LiveQuery): () => void {
    query.users++;
    if (query.stale) this.#loadWithin(0);
    return () => {
      query.users--;
    };
  }

  /** With no type, it is only known that the campaign has reached this revision. */
  hear({ type, revision }: { type?: string; revision: number }): void {
    this.#heard.push({ type, revision });
    this.#loadWithin(LONGEST_BURST_MS, BURST_MS);
  }

  /** For after a command. */
  refresh(): void {
    this.#commanded = true;
    // A form that is reset must not show the answer that was kept from before.
    this.#outdate(({ users, settings }) => users === 0 && !settings.changedBy);
    this.#loadWithin(OWN_EVENTS_MS);
  }

  /** For when events may have been missed, or the server restored from a backup. */
  reloadAll(): void {
    this.#shown = undefined;
    this.#outdate(() => true);
    this.#loadWithin(0);
  }

  /** Loads after `quietMs` with no other call, and after `longestMs` at the latest. */
  #loadWithin(longestMs: number, quietMs = longestMs): void {
    const now = performance.now();
    this.#dueBy = Math.min(this.#dueBy, now + longestMs);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#load(), Math.min(quietMs, this.#dueBy - now));
  }

  #outdate(isChanged: (query: LiveQuery) => boolean): void {
    for (const [key, query] of this.#queries) {
      if (!isChanged(query)) continue;
      query.stale = true;
      if (query.users === 0) this.#queries.delete(key);
    }
  }

  /** Takes in the news so far, and returns the queries on screen that it has left out of date. */
  #takeStale(): LiveQuery[] {
    const news = this.#heard.splice(0).filter(({ revision }) => revision > (this.#shown?.revision ?? 0));
    this.#outdate((query) => news.some(({ type }) => query.isChangedBy(type)));
    if (this.#commanded) this.#outdate(({ settings }) => !settings.changedBy);
    this.#commanded = false;
    return [...this.#queries.values()].filter(({ stale, users }) => stale && users > 0);
  }

  async #load(): Promise<void> {
    this.#dueBy = Infinity;
    if (this.#loading) return;
    this.#loading = true;
    for (let asked = this.#takeStale(); asked.length > 0; asked = this.#takeStale()) {
      try {
        await this.#loadTogether(asked);
      } catch (error) {
        this.onFailure(error);
        if (isUnanswered(error)) {
          for (const query of asked) this.#fail(query, error);
          this.#loadWithin(RETRY_MS);
          break;
        }
        await Promise.all(asked.map((query) => this.#loadAlone(query)));
      }
    }
    this.#loading = false;
  }

  async #loadTogether(asked: LiveQuery[]): Promise<void> {
    const after = this.#shown?.cursor;
    const data = await this.#ask(merge([...asked, { document: HEAD, variables: { after, since: !!after } }]));
    const head = partOf(data, asked.length).campaign as Head;
    const { events } = head;
    const isBehind = (query: LiveQuery) =>
      !query.stale &&
      !!events &&
      (events.pageInfo.hasNextPage || events.nodes.some(({ type }) => query.isChangedBy(type)));
    const overtaken = [...this.#queries.values()].some((query) => query.users > 0 && isBehind(query));
    this.#outdate(isBehind);
    // These answers are newer than others on the screen, which could offer the new round's task on the
    // old round's form. They are asked for again, with those others.
    if (overtaken) return;
    this.#shown = head;
    batch(() => {
      for (const [index, query] of asked.entries()) {
        query.stale = false;
        query.answer.value = { data: partOf(data, index) };
      }
    });
  }

  /** One bad query, such as for the odds of an impossible roll, must not take the others down with it. */
  async #loadAlone(query: LiveQuery): Promise<void> {
    query.stale = false;
    try {
      query.answer.value = { data: await this.#ask(query) };
    } catch (error) {
      this.#fail(query, error);
    }
  }

  #ask({ document, variables }: Query): Promise<unknown> {
    return this.client.request(document as TypedDocument<unknown, unknown>, variables);
  }

  #fail({ answer }: LiveQuery, error: unknown): void {
    answer.value = { data: answer.peek().data, error: describeFailure(error) };
  }
}
