import type { EntityManager } from 'typeorm';
import { validate as isUuid } from 'uuid';
import type { CampaignHead } from '../../kernel/campaign';
import type { Command, CommandOptions } from '../../kernel/command';
import type { Dice, Draw } from '../../kernel/dice/rolls';
import { kindsOf } from '../../kernel/game';
import { type Payload, referee, refused } from '../../kernel/referee';
import { Seats } from '../../kernel/seats';
import { State } from '../../kernel/state';
import type { Changes, World } from '../../kernel/turn';
import type { SeatCaller } from '../auth/callers';
import { badToken } from '../errors/api-errors';
import { gameOf, type Platform } from '../runtime/platform';
import { selectForCommand, selectHead } from '../store/reads';
import { SqlSource } from '../store/sql-source';
import { type KeyedReceipt, writeChanges } from '../store/writes';
import { validateArgument } from './validation';

/** A campaign whose row this transaction has locked. */
export interface Locked<Early> {
  manager: EntityManager;
  source: SqlSource;
  /** What `readEarly` found. */
  early: Early;
  /** Runs a pure decision, fetching whatever it reads. */
  decide: <Result>(decision: (world: World) => Result) => Promise<Result>;
  write: (changes: Changes, receipt?: KeyedReceipt) => Promise<void>;
}

/**
 * One transaction on one campaign. Nothing is announced until it commits. Undefined if there is no such campaign.
 * `readEarly` sends one statement along with the lock's, and PostgreSQL runs it once the lock is held.
 */
export async function withCampaign<Result, Early = undefined>(
  platform: Platform,
  campaignId: string,
  work: (locked: Locked<Early>) => Promise<Result>,
  readEarly?: (manager: EntityManager) => Promise<Early>,
): Promise<Result | undefined> {
  if (!isUuid(campaignId)) return undefined;
  const written: Changes[] = [];
  const result = await platform.database.source.transaction(async (manager) => {
    const [head, early] = await Promise.all([
      selectHead(manager, campaignId, true),
      readEarly?.(manager),
    ]);
    if (!head) return undefined;
    const source = new SqlSource(head);
    const freshWorld = repeatableWorld(platform, source);
    return work({
      manager,
      source,
      early: early as Early,
      decide: (decision) => source.run(manager, () => decision(freshWorld())),
      async write(changes, receipt) {
        await writeChanges(manager, changes, receipt);
        written.push(changes);
      },
    });
  });
  for (const changes of written) platform.eventBus.emit('committed', changes);
  return result;
}

/** A decision runs again after each fetch, and must meet the same time, ids and dice each time. */
function repeatableWorld(platform: Platform, source: SqlSource): () => World {
  const { head } = source;
  const fixed = { game: gameOf(platform, head.game), head, source, now: platform.now().toISOString() };
  const ids: string[] = [];
  const draws: Draw[] = [];
  return () => {
    let [nextId, nextDraw] = [0, 0];
    const given = platform.dice;
    const dice: Dice | undefined = given && {
      draw: (kind, count) => (draws[nextDraw++] ??= given.draw(kind, count)),
    };
    return { dice, ids: () => (ids[nextId++] ??= platform.ids()), ...fixed };
  };
}

export interface CommandRequest<Result extends object, Once extends object = object> {
  /** A command about the platform's own tables is made once the campaign is locked, from what they then hold. */
  command:
    | Command<unknown, unknown, Result>
    | ((manager: EntityManager) => Promise<Command<unknown, unknown, Result>>);
  input: unknown;
  options?: CommandOptions | null | undefined;
  /** Aborts when the caller has gone. A command that is still waiting its turn is then dropped. */
  signal?: AbortSignal | undefined;
  /** Writes to the platform's own tables. What it returns joins the payload but not the receipt, so it is shown once. */
  keep?: (manager: EntityManager, result: Result, campaignId: string) => Promise<Once | undefined>;
}

export interface Outcome<Result> {
  payload: Payload<Result>;
  head: CampaignHead;
}

/** The one way that a seat changes a campaign. */
export async function runCommand<Result extends object, Once extends object>(
  platform: Platform,
  caller: SeatCaller,
  request: CommandRequest<Result, Once>,
): Promise<Outcome<Result & Once>> {
  const { input, keep } = request;
  const options = request.options ?? {};
  const faults = [...validateArgument('input', input), ...validateArgument('options', options)];
  if (faults.length > 0) return { payload: refused(...faults), head: caller.head };

  const seatId = caller.seat.id;
  const idempotencyKey = options.idempotencyKey ?? null;
  const seatIds = caller.via ? [seatId, caller.via.id] : [seatId];
  const kinds = kindsOf(gameOf(platform, caller.head.game));
  const likely = [...seatIds, ...kinds.map(({ name }) => name), ...idsIn(input)];
  const readLikely = (manager: EntityManager) =>
    selectForCommand(manager, caller.head.id, likely, { seatId, idempotencyKey });

  const carryOut = async ({
    manager,
    source,
    early,
    decide,
    write,
  }: Locked<Awaited<ReturnType<typeof readLikely>>>) => {
    const { head } = source;
    const { documents, receipt: earlier } = early;
    source.hold(likely, documents);
    // A revocation may have committed while this command waited for the lock.
    if (new State(source).requireMany(Seats, seatIds).some(({ revoked }) => revoked)) throw badToken();

    const command = typeof request.command === 'function' ? await request.command(manager) : request.command;
    const call = { command, input, options, actor: caller.seat, via: caller.via };
    const { payload, changes, receipt } = await decide((world) => referee(world, call, earlier));
    if (!changes) return { payload, head };

    await write(
      changes,
      receipt && idempotencyKey !== null ? { seatId, key: idempotencyKey, ...receipt } : undefined,
    );
    const once = await keep?.(manager, payload as Result, head.id);
    return { payload: { ...payload, ...once }, head: changes.head };
  };
  const outcome = await withCampaign(platform, caller.head.id, carryOut, readLikely);
  if (!outcome) throw badToken();
  return outcome as Outcome<Result & Once>;
}

/** The documents that an input names are fetched with the receipt, which spares most commands a round trip. */
function idsIn(input: unknown): string[] {
  if (typeof input === 'string') return isUuid(input) ? [input] : [];
  return typeof input === 'object' && input !== null ? Object.values(input).slice(0, 200).flatMap(idsIn) : [];
}
