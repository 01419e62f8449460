import { v4 as uuid } from 'uuid';
import type * as v from 'valibot';
import type { CampaignHead } from '../campaign/head';
import type { Sheet } from '../campaign/characters';
import type { Command, CommandOptions } from '../referee/command';
import { COMMON_COMMANDS } from '../commands';
import { foundCampaign, foundingShape } from '../commands/campaign';
import type { Dice } from '../dice/rolls';
import type { Game } from '../game';
import type { GameEvent } from '../campaign/journal';
import { eventsOf } from '../secrets/picture';
import { COMMON_QUERIES } from '../queries';
import type { Action } from '../forms/action';
import type { Page } from '../queries/paging';
import { parseArgs, type Query } from '../referee/query';
import { answer, expire, type Payload, type Receipt, referee } from '../referee/referee';
import { readFile } from '../saves/format';
import { importCampaign } from '../saves/import';
import { resume, saveOf, type Whole } from '../saves/save';
import { type Seat, Seats } from '../campaign/seats';
import { State } from '../state/state';
import type { Changes, World } from '../referee/turn';
import { Memory } from './memory';

export interface TableOptions {
  /** Stands in for the campaign's provable dice. */
  dice?: Dice;
  now?: () => Date;
  ids?: () => string;
}

export type NewCampaign = v.InferInput<typeof foundingShape>;

type Commands<G extends Game> = G['commands'][number] | (typeof COMMON_COMMANDS)[number];
type Queries<G extends Game> = G['queries'][number] | (typeof COMMON_QUERIES)[number];
type Named<All, Name> = Extract<All, { name: Name }>;
type GivenTo<Entry> = Entry extends { input: infer Shape extends v.GenericSchema }
  ? v.InferInput<Shape>
  : Entry extends { args: infer Shape extends v.GenericSchema }
    ? v.InferInput<Shape>
    : never;
type ResultOf<Entry> = Entry extends { decide(...args: never): ((turn: never) => infer Result) | undefined }
  ? Result
  : never;
type AnswerOf<G extends Game, Name> = Name extends 'character'
  ? ReturnType<G['sheet']> | null
  : Name extends 'characters'
    ? Page<ReturnType<G['sheet']> & Sheet>
    : ReturnType<Named<Queries<G>, Name>['answer']>;

/** One seat's hands and eyes. Commands and queries have the names and inputs that they have in GraphQL. */
export interface TableSeat<G extends Game> {
  readonly id: string;
  run<Name extends Commands<G>['name']>(
    command: Name,
    input?: GivenTo<Named<Commands<G>, Name>>,
    options?: CommandOptions,
  ): Payload<ResultOf<Named<Commands<G>, Name>>>;
  /** Sends an action's form. */
  perform(
    action: Pick<Action, 'mutation' | 'input'> & Partial<Pick<Action, 'options'>>,
    options?: CommandOptions,
  ): Payload<object>;
  query<Name extends Queries<G>['name']>(
    query: Name,
    args?: GivenTo<Named<Queries<G>, Name>>,
  ): AnswerOf<G, Name>;
}

/** Nothing that a caller holds is shared with the table, so changing it changes nothing here. */
const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

function named<Entry extends { name: string }>(noun: string, entries: readonly Entry[], name: string): Entry {
  const entry = entries.find((candidate) => candidate.name === name);
  if (!entry) throw new TypeError(`This game has no ${noun} "${name}".`);
  return entry;
}

/** A campaign refereed in memory, with no server. */
export class Table<G extends Game> {
  readonly #game: G;
  readonly #options: TableOptions;
  readonly #memory: Memory;
  readonly #receipts: Map<string, Receipt>;
  #head: CampaignHead;

  private constructor(game: G, { head, memory, receipts }: Whole, options: TableOptions) {
    this.#game = game;
    this.#head = head;
    this.#memory = memory;
    this.#receipts = receipts;
    this.#options = options;
  }

  static create<G extends Game>(game: G, campaign: NewCampaign, options: TableOptions = {}): Table<G> {
    const memory = new Memory();
    const world = surroundings(game, memory, options);
    const { changes } = foundCampaign(world, world.ids(), parseArgs(foundingShape, campaign));
    memory.apply(changes);
    return new Table(game, { head: changes.head, memory, receipts: new Map() }, options);
  }

  /**
   * Takes JSON text, or what it parses to. A save goes on exactly where it stopped; a GM's export becomes
   * a new campaign with a new dice seed. Throws `FileRefused`, with the path of the fault.
   */
  static open<G extends Game>(game: G, saveOrExport: string | object, options: TableOptions = {}): Table<G> {
    const file = readFile(saveOrExport);
    const saved = file.secrets && (game.upgradeFile?.(file) ?? file);
    if (saved?.secrets) return new Table(game, resume(game, saved, saved.secrets), options);
    const { memory, changes } = importCampaign(surroundings(game, new Memory(), options), file);
    memory.apply(changes);
    return new Table(game, { head: changes.head, memory, receipts: new Map() }, options);
  }

  /** The whole campaign as JSON text, with every secret and the live seed. Players get `campaignExport` instead. */
  save(): string {
    const whole = { head: this.#head, memory: this.#memory, receipts: this.#receipts };
    return JSON.stringify(saveOf(this.#game, whole));
  }

  /** The first GM who still has a seat. */
  get gm(): TableSeat<G> {
    return this.as(new State(this.#memory).list(Seats).find(({ role }) => role === 'GM')?.id ?? '');
  }

  /** The seat with this id or `externalId`. */
  as(seatId: string): TableSeat<G> {
    const { id } = this.#seat(seatId);
    return {
      id,
      run: (name, input, options = {}) => this.#run(this.#seat(id), name, input, options),
      perform: (action, options) =>
        this.#run(this.#seat(id), action.mutation, action.input, { ...action.options, ...options }),
      query: (name, args) => {
        const query = named<Query>('query', [...COMMON_QUERIES, ...this.#game.queries], name);
        return copy(answer(this.#world(), this.#seat(id), query, args)) as never;
      },
    };
  }

  /** Plays out the deadlines that have passed, earliest first, and returns the public events. A table has no timer. */
  playDeadlines(): GameEvent[] {
    return [...this.#memory.kept.values()]
      .filter(({ dueAt }) => dueAt !== null)
      .sort((a, b) => Date.parse(a.dueAt ?? '') - Date.parse(b.dueAt ?? ''))
      .flatMap(({ stored }) => {
        const changes = expire(this.#world(), stored);
        if (!changes) return [];
        this.#apply(changes);
        return copy(eventsOf(changes.commit, null));
      });
  }

  #run(actor: Seat, name: string, input: unknown, options: CommandOptions): Payload<object> {
    const command = named<Command>('command', [...COMMON_COMMANDS, ...this.#game.commands], name);
    const key = JSON.stringify([actor.id, options.idempotencyKey]);
    const call = { command, input, options, actor, via: null };
    const { payload, changes, receipt } = referee(this.#world(), call, this.#receipts.get(key));
    if (changes) this.#apply(changes);
    if (receipt) this.#receipts.set(key, receipt);
    return copy(payload);
  }

  #apply(changes: Changes): void {
    this.#head = changes.head;
    this.#memory.apply(changes);
    if (changes.failure) throw changes.failure.error;
  }

  #seat(id: string): Seat {
    const state = new State(this.#memory);
    const seat = state.get(Seats, id) ?? state.list(Seats).find(({ externalId }) => externalId === id);
    if (!seat || seat.revoked) throw new Error(`This table has no seat "${id}".`);
    return seat;
  }

  #world(): World<Game> {
    return { head: this.#head, ...surroundings(this.#game, this.#memory, this.#options) };
  }
}

function surroundings(
  game: Game,
  source: Memory,
  { dice, now, ids }: TableOptions,
): Omit<World<Game>, 'head'> {
  return { game, source, dice, now: (now?.() ?? new Date()).toISOString(), ids: ids ?? (() => uuid()) };
}
