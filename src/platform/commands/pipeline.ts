import type { EntityManager } from 'typeorm';
import type { Command, CommandOptions } from '../../kernel/referee/command';
import { rollsIn } from '../../kernel/dice/rolls';
import { type Game, kindsOf } from '../../kernel/game';
import { type Payload, referee, refused, type Verdict } from '../../kernel/referee/referee';
import type { Changes, World } from '../../kernel/referee/turn';
import type { SeatCaller } from '../auth/callers';
import { badToken, forbidden, isDisconnection } from '../errors/api-errors';
import { gameOf, type Platform } from '../runtime/platform';
import { CampaignMoved, type SqlSource } from '../store/sql-source';
import { writeChanges } from '../store/writes';
import { idsIn, readForCommand } from './first-read';
import { announce, withLock } from './locking';
import { checkStorage } from './storage-cap';
import { validateArgument } from './validation';
import { repeatableWorld } from './world';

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
  /** As they stood when the command was judged, with the head that it left. */
  caller: SeatCaller;
  changes?: Changes;
}

/**
 * The one way that a seat changes a campaign. A game's command is first tried with no transaction: it reads one
 * revision, and its one write takes the campaign's lock only if nothing has changed since. Failing that, and for
 * any other command, it locks the campaign before it reads.
 */
export async function runCommand<Result extends object, Once extends object>(
  platform: Platform,
  caller: SeatCaller,
  request: CommandRequest<Result, Once>,
): Promise<Outcome<Result & Once>> {
  const { command, keep, signal } = request;
  const { queues, database } = platform;
  const campaignId = caller.head.id;
  const worldOn = repeatableWorld(platform);
  const attempt = (manager: EntityManager) => carryOut(platform, manager, caller, request, worldOn);
  const locked = () =>
    queues.locking(
      campaignId,
      () => withLock(platform, campaignId, ({ manager }) => attempt(manager)),
      signal,
    );
  const unlocked = () =>
    attempt(database.source.manager).catch((error: unknown) => {
      if (error instanceof CampaignMoved) return locked();
      throw error;
    });

  const needsLock = typeof command === 'function' || command.permanent || keep;
  const outcome = await queues.command(campaignId, needsLock ? locked : unlocked, signal);
  if (!outcome) throw badToken();
  if (outcome.changes) announce(platform, outcome.changes);
  return outcome as Outcome<Result & Once>;
}

async function carryOut<Result extends object>(
  platform: Platform,
  manager: EntityManager,
  admitted: SeatCaller,
  request: CommandRequest<Result>,
  worldOn: (source: SqlSource) => World<Game>,
): Promise<Outcome<Result>> {
  const { input, keep } = request;
  const options = request.options ?? {};
  const faults = [...validateArgument('input', input), ...validateArgument('options', options)];
  const key = faults.length > 0 ? null : (options.idempotencyKey ?? null);
  const singletons = kindsOf(gameOf(platform, admitted.head.game)).map(({ name }) => name);
  const read = await readForCommand(manager, admitted, [...singletons, ...idsIn(input)], key);
  const { caller, source, receipt: earlier } = read;
  if (faults.length > 0) return { payload: refused(...faults), caller };

  // Such a command was prepared for the role that the seat had.
  if (typeof request.command === 'function' && caller.seat.role !== admitted.seat.role)
    throw forbidden("The seat's role changed while this request waited. Send it again.");
  const command = typeof request.command === 'function' ? await request.command(manager) : request.command;
  const full = earlier ? undefined : checkStorage(platform.settings, read.storedBytes, command.name);
  if (full) return { payload: refused(full), caller };

  const call = { command, input, options, actor: caller.seat, via: caller.via };
  const verdict = await source.run(manager, () => referee(worldOn(source), call, earlier));
  const { payload } = verdict;
  if (!verdict.changes) return { payload, caller };

  const changes = await store(manager, caller, key, { ...verdict, changes: verdict.changes });
  const once = changes.failure ? undefined : await keep?.(manager, payload as Result, changes.head.id);
  return { payload: { ...payload, ...once }, caller: { ...caller, head: changes.head }, changes };
}

/** Gives what was stored. If the database refuses the changes of a command that rolled, that is only its spent dice. */
async function store(
  manager: EntityManager,
  { head, seat, tokenHash }: SeatCaller,
  key: string | null,
  { changes, receipt, spoil }: Verdict<object> & { changes: Changes },
): Promise<Changes> {
  const guard = { revision: head.revision, tokenHash };
  const keyed = receipt && key !== null ? { seatId: seat.id, key, ...receipt } : undefined;
  const write = (on: EntityManager) => writeChanges(on, changes, { guard, receipt: keyed });
  const rolled = () => changes.commit.events.some(({ data }) => rollsIn(data).length > 0);
  try {
    // A failure ends a transaction, unless it comes after a savepoint.
    await (manager.queryRunner && rolled() ? manager.transaction(write) : write(manager));
    return changes;
  } catch (error) {
    // Over a lost connection the changes may have been stored after all.
    const spoiled = error instanceof CampaignMoved || isDisconnection(error) ? undefined : spoil?.(error);
    if (!spoiled) throw error;
    await writeChanges(manager, spoiled, { guard });
    return spoiled;
  }
}
