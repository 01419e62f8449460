import { type Audience, gmAnd, including, narrowest, reaches, type Viewer } from '../secrets/audiences';
import type { CampaignHead } from '../campaign/head';
import { changedCharacterIds } from './changed';
import { balanceOf, type Character, playerOf } from '../campaign/characters';
import { type Dice, type DieKinds, type Draw, type MixedDice, rollsIn } from '../dice/rolls';
import { secretRollId, SecretRolls } from '../dice/secret-rolls';
import { drawEach, drawFrom, drawInSecret } from '../dice/stream';
import type { Document, Kind } from '../state/documents';
import { type DocumentWrite, Draft } from '../state/draft';
import type { Ruleset } from './ruleset';
import type { Actors, Commit, EventKind, StoredEvent, Words } from '../campaign/journal';
import type { LedgerEntry } from '../campaign/ledger';
import { LIMITS } from '../rules/limits';
import { idsMentionedIn } from '../secrets/mentions';
import { Picture } from '../secrets/picture';
import type { Source } from '../state/source';
import { State } from '../state/state';
import { beforeImagesOf } from '../undo/images';
import { nameAudience, narrowedBy, sheetAudience } from '../secrets/visibility';

/** A campaign, and all that a command takes from outside it. */
export interface World<Played extends Ruleset = Ruleset> {
  game: Played;
  head: CampaignHead;
  source: Source;
  /** As an ISO time. */
  now: string;
  ids: () => string;
  /** Stands in for the campaign's provable dice. */
  dice?: Dice | undefined;
}

/** All that a command changed, ready to be stored together. */
export interface Changes {
  head: CampaignHead;
  documents: DocumentWrite[];
  entries: LedgerEntry[];
  commit: Commit;
  /** The revision that this one undoes. */
  undoes: number | null;
  /** Set if these changes only spend the dice of a command that failed. Throw it once they are stored. */
  failure?: { error: unknown };
}

export interface TurnOptions {
  caption?: string | null;
  openCaption?: boolean | undefined;
  /** The input's `reason`, with its `characterId` and every character that it names. */
  reason?: { text: string; subjectId: string | undefined; namedIds: string[] } | undefined;
  rollsInSecret?: boolean;
}

/** A command being carried out. It gathers changes and stores none, so it can be run again from the start. */
export class Turn {
  head: CampaignHead;
  undoes: number | null = null;
  /** Set by a command that seals a choice, since its caption may well say what was chosen. */
  captionAudience: Audience | null = null;
  /** The character whose player may read the reason, for a command whose input names none. */
  reasonSubjectId: string | null = null;
  readonly now: string;
  readonly game: Ruleset;
  /** All that has been drawn so far, which is spent even if the turn fails. */
  readonly draws: { kind: DieKinds; draw: Draw; secret: boolean }[] = [];
  readonly #draft: Draft;
  readonly #events: StoredEvent[] = [];
  readonly #entries: LedgerEntry[] = [];
  readonly #revealed = new Set<string>();
  readonly #freshIds = new Set<string>();
  #concealing = false;

  constructor(
    private readonly world: World,
    private viewer: Viewer,
    private options: TurnOptions = {},
  ) {
    this.head = { ...world.head, revision: world.head.revision + 1 };
    this.now = world.now;
    this.game = world.game;
    this.#draft = new Draft(world.source);
  }

  /** Secret dice if the command names a masked or hidden character, and open ones otherwise. */
  get dice(): Dice {
    return this.#dice(this.options.rollsInSecret ?? false);
  }

  get caption(): string | null {
    return this.options.caption ?? null;
  }

  /** The campaign with this turn's changes so far. */
  get state(): State {
    return this.#draft;
  }

  /** The same, as the actor may see it. A command's result is built from this. */
  get picture(): Picture {
    return new Picture(this.head, this.#draft, this.viewer);
  }

  /** Those whose sheets have changed so far, as far as the actor can tell. */
  get changedCharacterIds(): string[] {
    const before = new Picture(this.world.head, new State(this.world.source), this.viewer);
    return changedCharacterIds(this.game, this.#draft.changes, before, this.picture);
  }

  changedIds(kind: Kind): string[] {
    return [...this.#draft.changes].flatMap(([id, change]) => (change.kind === kind ? id : []));
  }

  /** Carries out a stored command within this one. Its result is dropped, so it may be built from a GM's picture. */
  carryOut(act: (turn: Turn) => object, options: TurnOptions): void {
    const { viewer } = this;
    this.options = { ...this.options, ...options };
    this.viewer = { id: viewer?.id ?? '', role: 'GM' };
    act(this);
    this.viewer = viewer;
  }

  newId(): string {
    const id = this.world.ids();
    this.#freshIds.add(id);
    return id;
  }

  /** Says that the command takes something out of the table's sight. Its caption may well say what, so only the GM reads it. */
  conceals(): void {
    this.#concealing = true;
  }

  /** Makes a document with a fresh id. */
  add<Doc extends Document>(kind: Kind<Doc>, fields: Omit<Doc, 'id'>): Doc {
    const id = this.newId();
    this.#draft.expectNew(kind, id);
    if (kind === (this.game.characters as Kind))
      this.head = { ...this.head, charactersMade: this.head.charactersMade + 1 };
    return this.put(kind, { id, ...fields } as Doc);
  }

  /** Keeps a whole document. For a character prefer `update`, which cannot carry stale balances. */
  put<Doc extends Document>(kind: Kind<Doc>, document: Doc): Doc {
    this.#draft.write(kind, document.id, document);
    return document;
  }

  /** Changes some fields of the document as it now stands. */
  update<Doc extends Document>(
    kind: Kind<Doc>,
    id: string,
    fields: Partial<Omit<Doc, 'id' | 'balances'>>,
  ): Doc {
    return this.put(kind, { ...this.#draft.require(kind, id), ...fields });
  }

  remove(kind: Kind, id: string): void {
    this.#draft.write(kind, id, null);
  }

  /** Removes a sealed choice that has now been shown. What was revealed cannot be sealed again, so undo will not restore it. */
  reveal(kind: Kind, id: string): void {
    this.remove(kind, id);
    this.#revealed.add(id);
  }

  /** Moves a balance, and returns the new one. A gain stops at the largest balance, and a change of 0 leaves no entry. */
  post(characterId: string, account: string, asked: number, reason: string): number {
    const character = this.#draft.require(this.game.characters, characterId);
    const change = Math.min(asked, LIMITS.balance - balanceOf(character, account));
    const balance = balanceOf(character, account) + change;
    if (change === 0) return balance;
    if (!Number.isInteger(balance) || balance < 0) {
      throw new Error(`A rule let ${account} reach ${balance}.`);
    }
    const position = this.#entries.filter((entry) => entry.characterId === characterId).length;
    this.#entries.push({
      characterId,
      account,
      change,
      balance,
      reason,
      revision: this.head.revision,
      position,
    });
    this.put(this.game.characters, { ...character, balances: { ...character.balances, [account]: balance } });
    return balance;
  }

  /** The dice for a roll that this audience will see. */
  diceFor(audience: Audience | null): MixedDice {
    return this.#dice(audience !== null);
  }

  /**
   * Without an audience the event is public. Either way, one that holds a masked or hidden character's id, in any
   * shape, reaches only those who may read their sheet.
   */
  emit<Data extends object>(
    kind: EventKind<Data>,
    data: NoInfer<Data>,
    audience: Audience | null = null,
  ): void {
    this.#record(kind, data, narrowedBy(audience, this.#charactersIn(data), sheetAudience));
  }

  /** Like `emit`, for what a masked character does in plain sight. Its data must hold nothing from their sheet. */
  announce<Data extends object>(
    kind: EventKind<Data>,
    data: NoInfer<Data>,
    audience: Audience | null = null,
  ): void {
    this.#record(kind, data, narrowedBy(audience, this.#charactersIn(data), nameAudience));
  }

  finish(command: string, actors: Actors, undoable: boolean): Changes {
    this.#checkBalances();
    this.#checkOpenRolls();
    const { caption, reason } = this.options;
    return {
      head: this.head,
      documents: this.#draft.writes(),
      entries: this.#entries,
      undoes: this.undoes,
      commit: {
        revision: this.head.revision,
        command,
        occurredAt: this.now,
        ...actors,
        ...(caption && { caption: this.#asSecretAsItsEvents(caption) }),
        ...(reason && { reason: this.#forTheBooks(reason) }),
        events: this.#events,
        beforeImages: undoable
          ? beforeImagesOf(this.game, this.#draft.changes, this.#revealed, this.#entries)
          : null,
        undoneAt: null,
      },
    };
  }

  /** The actor's seat, unless they are a GM, who reads secrets by their role and loses them with it. */
  get #playerId(): string | null {
    return this.viewer && this.viewer.role !== 'GM' ? this.viewer.id : null;
  }

  #dice(secret: boolean): MixedDice {
    return {
      draw: (kind, count) => {
        const { dice } = this.world;
        const draw = dice ? drawEach(dice, kind, count) : this.#drawProvably(kind, count, secret);
        this.draws.push({ kind, draw, secret });
        return draw;
      },
    };
  }

  #drawProvably(kind: DieKinds, count: number, secret: boolean): Draw {
    if (secret) return drawInSecret(this.head.dice, this.newId(), kind, count);
    const [draw, dice] = drawFrom(this.head.dice, kind, count);
    this.head = { ...this.head, dice };
    return draw;
  }

  #charactersIn(data: object): (Character | undefined)[] {
    // A new id that no document has needs no look-up.
    const ids = idsMentionedIn(data).filter((id) => !this.#freshIds.has(id) || this.#draft.changes.has(id));
    return this.#draft.getMany(this.game.characters, ids);
  }

  #record<Data extends object>(kind: EventKind<Data>, data: Data, audience: Audience | null): void {
    const id = this.newId();
    const lines = kind.lines && { lines: kind.lines(data) };
    this.#events.push({ id, type: kind.type, summary: kind.summarize(data), ...lines, audience, data });
    if (audience?.gm && rollsIn(data).length > 0) {
      this.#draft.expectNew(SecretRolls, secretRollId(id));
      this.put(SecretRolls, { id: secretRollId(id), revision: this.head.revision });
    }
  }

  /** The open dice are counted in public, so a roll of theirs that nobody saw would show as a gap. */
  #checkOpenRolls(): void {
    const shown = this.#events.flatMap(({ audience, data }) => (audience ? [] : rollsIn(data)));
    if (shown.length < this.draws.filter(({ secret }) => !secret).length)
      throw new Error('A rule kept a roll of the open dice from the table.');
  }

  /** A caption can give away only what its writer knows, so an event that they are not told of does not count. */
  #asSecretAsItsEvents(text: string): Words {
    if (this.#concealing) return { text, audience: gmAnd(this.#playerId) };
    const all = this.#events.map((event) => event.audience);
    const told = all.filter((audience) => reaches(audience, this.viewer));
    if (this.options.openCaption && told.includes(null)) return { text, audience: null };
    const audience = narrowest(this.captionAudience, ...(told.length > 0 ? told : all));
    return { text, audience: including(audience, audience?.gm ? this.#playerId : (this.viewer?.id ?? null)) };
  }

  /**
   * A reason is for the GM and the players of the characters that the command changed. Where the input names
   * characters, only those count: a change that merely follows on another sheet is no cause to read it.
   */
  #forTheBooks({ text, subjectId, namedIds }: NonNullable<TurnOptions['reason']>): Words {
    const { characters } = this.game;
    const changedIds = [...this.#draft.changes]
      .filter(
        ([id, { kind }]) => kind === (characters as Kind) && (namedIds.length === 0 || namedIds.includes(id)),
      )
      .map(([id]) => id);
    const subject = subjectId ?? this.reasonSubjectId;
    const players = this.#draft
      .getMany(characters, [...changedIds, ...(subject === null ? [] : [subject])])
      .map((character) => (character ? playerOf(character) : null));
    return { text, audience: gmAnd(this.#playerId, ...players) };
  }

  /** A sheet always equals its ledger. A rule that would break that fails before anything is stored. */
  #checkBalances(): void {
    for (const [id, { kind, before, after }] of this.#draft.changes) {
      if (kind !== (this.game.characters as Kind) || !after) continue;
      const expected = { ...(before?.data as Character | undefined)?.balances };
      for (const { characterId, account, change } of this.#entries) {
        if (characterId === id) expected[account] = (expected[account] ?? 0) + change;
      }
      const character = after as Character;
      for (const account of Object.keys({ ...expected, ...character.balances })) {
        if (balanceOf(character, account) !== (expected[account] ?? 0)) {
          throw new Error(`A rule moved ${account} without a ledger entry.`);
        }
      }
    }
  }
}
