import { type Document, DOCUMENT_ID, type Kind, open, type StoredDocument } from '../state/documents';
import { type Audience, gmAnd, onlySeats, reaches, type Viewer } from './audiences';
import type { CampaignHead } from '../campaign/head';
import { type Character, playerOf } from '../campaign/characters';
import { rollsIn } from '../dice/rolls';
import { asideOf, audiencesOf, type EventFilter, type IndexedEvent } from '../campaign/event-index';
import { type Commit, type GameEvent, isBookkeeping } from '../campaign/journal';
import type { LedgerEntry } from '../campaign/ledger';
import {
  type CommitFilter,
  type DocumentFilter,
  findKept,
  type LedgerFilter,
  readEach,
  type UndoableFilter,
} from '../state/source';
import { Documents, type State } from '../state/state';
import { PostEdits } from '../story/corrections';
import { matches } from '../text/search';
import { withoutReordering } from '../text/direction';
import { entriesInHindsight, inHindsight } from './hindsight';
import type { Seen, Veiled } from './veil';
import { type Mask, maskOf } from './visibility';

// The one exit for secrets. Queries, payloads, history, subscriptions, webhooks and exports all read through this file.

export type PublicHead = Omit<CampaignHead, 'dice'> & { dice: Omit<CampaignHead['dice'], 'seed'> };

export type SeenCommit = Omit<Commit, 'command' | 'beforeImages'>;

/** A campaign as one viewer may know it. It offers no way to the state behind it. */
export class Picture extends Documents<Veiled> {
  readonly #state: State;
  readonly #head: CampaignHead;
  /** What `findCharacters` has veiled, since every form in a list of actions searches the same cast. */
  readonly #cast = new WeakMap<StoredDocument, Character | Mask | undefined>();

  constructor(
    head: CampaignHead,
    state: State,
    readonly viewer: Viewer,
  ) {
    super();
    this.#head = head;
    this.#state = state;
  }

  get campaign(): PublicHead {
    const { seed, ...dice } = this.#head.dice;
    return { ...this.#head, dice };
  }

  /** The same campaign as the public sees it, for what is made to be posted. */
  get forTheTable(): Picture {
    return new Picture(this.#head, this.#state, null);
  }

  getMany<Doc extends Document>(kind: Kind<Doc>, ids: readonly string[]): (Seen<Doc> | undefined)[] {
    return this.#veil(kind, this.#state.getMany(kind, ids));
  }

  list<Doc extends Document>(kind: Kind<Doc>): Seen<Doc>[] {
    return this.#veil(kind, this.#state.list(kind)).filter((document) => document !== undefined);
  }

  /** Reads stored documents only, so it is for queries and not for a command's result. */
  find<Doc extends Document>(
    kind: Kind<Doc>,
    filter: Omit<DocumentFilter, 'kind'>,
    wanted: (document: Seen<Doc>) => boolean = () => true,
  ): Seen<Doc>[] {
    return findKept(this.#state.source, { kind: kind.name, ...filter }, (batch) =>
      this.#veil(
        kind,
        batch.map((stored) => open(kind, stored)),
      )
        .filter((document) => document !== undefined)
        .filter(wanted),
    );
  }

  /** A character whom the viewer knows of. `get` gives only those whose sheets they may read. */
  character<Doc extends Character>(kind: Kind<Doc>, id: string): Seen<Doc> | Mask | undefined {
    return this.#known(kind, this.#state.getMany(kind, [id]))[0];
  }

  /** Like `find`, with the masked characters too. `wanted` is given each as the viewer knows them. */
  findCharacters<Doc extends Character>(
    kind: Kind<Doc>,
    filter: Omit<DocumentFilter, 'kind'>,
    wanted: (character: Seen<Doc> | Mask) => boolean = () => true,
  ): (Seen<Doc> | Mask)[] {
    return findKept(this.#state.source, { kind: kind.name, ...filter }, (batch) => {
      const fresh = batch.filter((stored) => !this.#cast.has(stored));
      const known = this.#known(
        kind,
        fresh.map((stored) => open(kind, stored)),
      );
      fresh.forEach((stored, index) => this.#cast.set(stored, known[index]));
      return batch
        .map((stored) => this.#cast.get(stored) as Seen<Doc> | Mask | undefined)
        .filter((character) => character !== undefined)
        .filter(wanted);
    });
  }

  /** The journal, a commit at a time. A commit that is wholly secret comes with no events. */
  journal(filter: CommitFilter): { revision: number; command: string; events: GameEvent[] }[] {
    return this.#commits(filter).map((commit) => ({
      revision: commit.revision,
      command: commit.command,
      events: eventsOf(commit, this.viewer),
    }));
  }

  /** The journal as it is stored, for an export. A commit that is wholly secret is null. */
  commits(filter: CommitFilter): (SeenCommit | null)[] {
    return this.#commits(filter).map((commit) => seenIn(commit, this.viewer));
  }

  /** Where the viewer's events are. `secret` keeps only the secret ones, or only the public ones. */
  indexedEvents(filter: Omit<EventFilter, 'audiences'>, secret: boolean | null = null): IndexedEvent[] {
    const audiences = audiencesOf(this.viewer).filter(
      (audience) => secret === null || secret === (audience !== 'table'),
    );
    const asides = filter.terms && secret !== true ? audiencesOf(this.viewer).slice(1).map(asideOf) : [];
    return this.#state.source.indexedEvents({ ...filter, audiences: [...audiences, ...asides] });
  }

  /** The posts that the viewer heard and that whose edits hold any of these terms, which the index does not know. */
  editedPostsHolding(terms: readonly string[]): IndexedEvent[] {
    return this.#state
      .list(PostEdits)
      .filter(({ audience, text }) => this.sees(audience) && terms.some((term) => matches([term], text)))
      .map(({ revision, position, eventId }) => ({ revision, position, eventId }));
  }

  /** Undefined unless the viewer may see the event. */
  revisionOf(eventId: string): number | undefined {
    if (!DOCUMENT_ID.test(eventId)) return undefined;
    const anywhere = {
      characterId: '',
      types: null,
      exceptTypes: [],
      phase: null,
      after: null,
      before: null,
    };
    return this.indexedEvents({ ...anywhere, eventId, newestFirst: true, limit: 1 })[0]?.revision;
  }

  /** The game commands that still stand, of those that the viewer has heard of. */
  undoable(filter: Omit<UndoableFilter, 'touching'>): SeenCommit[] {
    const { source } = this.#state;
    return inHindsight(source, this.viewer, source.undoable(filter)).flatMap(
      (commit) => seenIn(commit, this.viewer) ?? [],
    );
  }

  /** Null unless the viewer is the character's player or a GM. */
  ledger(character: Character, filter: Omit<LedgerFilter, 'characterId'>): LedgerEntry[] | null {
    if (!this.sees(gmAnd(playerOf(character)))) return null;
    const { source } = this.#state;
    return entriesInHindsight(source, this.viewer, source.ledger({ ...filter, characterId: character.id }));
  }

  sees(audience: Audience | null): boolean {
    return reaches(audience, this.viewer);
  }

  /** An undo may have come since the revision that is being read. */
  #commits(filter: CommitFilter): Commit[] {
    const { source } = this.#state;
    return inHindsight(source, this.viewer, source.commits(filter)).map((commit) =>
      (commit.undoneAt ?? 0) > this.#head.revision ? { ...commit, undoneAt: null } : commit,
    );
  }

  #known<Doc extends Character>(
    kind: Kind<Doc>,
    characters: (Doc | undefined)[],
  ): (Seen<Doc> | Mask | undefined)[] {
    const sheets = this.#veil(kind, characters);
    return characters.map(
      (character, index) =>
        sheets[index] ?? (character?.visibility === 'MASKED' ? maskOf(character) : undefined),
    );
  }

  #veil<Doc extends Document>(kind: Kind<Doc>, documents: (Doc | undefined)[]): (Seen<Doc> | undefined)[] {
    return readEach(
      documents,
      (document) =>
        ((document && kind.veil(document, this.viewer, this.#state)) ?? undefined) as Seen<Doc> | undefined,
    );
  }
}

/** A GM knows whom their secrets are shared with, and an import needs it. Others learn only that they are in on it. */
function asKnownTo<Secret extends { audience: Audience | null }>(viewer: Viewer, secret: Secret): Secret[] {
  if (!reaches(secret.audience, viewer)) return [];
  const whole = secret.audience === null || !viewer || viewer.role === 'GM';
  return [whole ? secret : { ...secret, audience: onlySeats(viewer.id) }];
}

function seenIn({ command, beforeImages, ...commit }: Commit, viewer: Viewer): SeenCommit | null {
  const events = commit.events.flatMap((event) => asKnownTo(viewer, event));
  const caption = commit.caption && asKnownTo(viewer, commit.caption)[0];
  const reason = commit.reason && asKnownTo(viewer, commit.reason)[0];
  return events.length > 0 ? { ...commit, caption, reason, events } : null;
}

/** Whether `eventsOf` gives every viewer the same. */
export const isPublic = ({ caption, reason, events }: Commit): boolean =>
  !reason && !caption?.audience && events.every(({ audience }) => audience === null);

/** A commit's events as they are handed in. For one that is not brand new, go through a picture. */
export function eventsOf(commit: Commit, viewer: Viewer): GameEvent[] {
  const { revision, occurredAt, actor, onBehalfOf, via } = commit;
  const caption = commit.caption && reaches(commit.caption.audience, viewer) ? commit.caption : null;
  const reason = commit.reason && reaches(commit.reason.audience, viewer) ? commit.reason : null;
  return commit.events
    .filter(({ audience }) => reaches(audience, viewer))
    .map(({ id, type, summary, lines, audience, data, struck, sinceSecret }) => ({
      // A reason that a rule gave is the event's own, and comes first.
      reason: reason && withoutReordering(reason.text),
      ...data,
      id,
      type,
      // A position would count the secret events before this one; the id tells nothing.
      cursor: `${revision}.${id}`,
      revision,
      occurredAt,
      summary: withoutReordering(summary),
      caption: caption && withoutReordering(caption.text),
      captionSecret: !!caption?.audience,
      lines: (lines ?? [summary]).map(withoutReordering),
      bookkeeping: isBookkeeping(type, data),
      actor,
      onBehalfOf,
      via,
      undone: commit.undoneAt !== null,
      struck: struck ?? false,
      secret: audience !== null || (sinceSecret ?? false),
      rolls: rollsIn(data),
    }));
}
