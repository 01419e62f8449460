import type { CampaignHead } from '../campaign/head';
import type { Command, CommandOptions, Payload } from './command';
import { COMMON_COMMANDS } from '../commands';
import { finishFailed, spoilDice } from '../dice/spoiling';
import { type Game, kindNamed } from '../game';
import { eventsOf, Picture } from '../secrets/picture';
import { judge, judgeParsed } from './judging';
import { Requests } from '../requests/documents';
import { asIfInOptions, requestMake } from '../requests/making';
import type { RequestView } from '../requests/request';
import { viewRequest } from '../requests/view';
import { parseArgs, type Query } from './query';
import { fingerprintOf, type Receipt, repeats, replay } from './receipts';
import { COMMON_REFUSALS, type Refusal } from '../rules/refusals';
import { Scene } from './scene';
import { type Seat, Seats } from '../campaign/seats';
import { maybe, name, parseTyped, record } from '../input/shapes';
import { NotLoaded } from '../state/source';
import { State } from '../state/state';
import { type Changes, Turn, type World } from './turn';

// The steps of a command that are the same on the server and at an embedded table.

export type { Payload, Receipt };

export interface CommandCall<Result extends object = object> {
  command: Command<unknown, unknown, Result>;
  input: unknown;
  options: CommandOptions;
  actor: Seat;
  via: Seat | null;
}

export interface Verdict<Result> {
  payload: Payload<Result>;
  /** Absent when there is nothing to store. */
  changes?: Changes;
  receipt?: Receipt;
  /** For when `changes` cannot be stored: what to store in their place, if they drew dice. */
  spoil?: (error: unknown) => Changes | undefined;
}

export const refused = <Result>(...refusals: Refusal[]): Payload<Result> =>
  ({ refusals, warnings: [], onlyWarned: false, events: [], requests: [] }) as Payload<never>;

const captionShape = record({ caption: maybe(name) });

/** `earlier` is the receipt under the call's idempotency key, if there is one. */
export function referee<Result extends object>(
  world: World<Game>,
  call: CommandCall<Result>,
  earlier?: Receipt,
): Verdict<Result> {
  const { command, input, options } = call;
  if (isOfAnotherGame(world.game, command)) return { payload: refused(wrongGame(world.game, command.name)) };
  if (!options.request) return rule(world, call, earlier);
  const asking = { ...options.request, mutation: command.name, input: input ?? {} };
  const verdict = rule(world, { ...call, command: requestMake, input: asking }, earlier) as Verdict<Result>;
  const { refusals, warnings } = verdict.payload;
  const placed = { refusals: refusals.map(asIfInOptions), warnings: warnings.map(asIfInOptions) };
  return { ...verdict, payload: { ...verdict.payload, ...placed } };
}

function rule<Result extends object>(
  world: World<Game>,
  call: CommandCall<Result>,
  earlier?: Receipt,
): Verdict<Result> {
  const { command, options, actor, via } = call;
  // A form sends an empty box as empty text, which means no caption.
  const captioned = parseTyped(captionShape, { caption: options.caption === '' ? null : options.caption });
  if (captioned.refusals.length > 0) {
    return { payload: refused(...captioned.refusals.map((fault) => inOptions('caption', fault))) };
  }
  const caption = captioned.value?.caption ?? null;
  const parsed = parseTyped(command.input, call.input);
  const fingerprint = options.idempotencyKey == null ? null : fingerprintOf(command, parsed.value, caption);

  if (earlier && fingerprint !== null) {
    if (!repeats(fingerprint, earlier)) {
      const conflict = COMMON_REFUSALS.IDEMPOTENCY_CONFLICT(
        'This idempotency key was already used with other input.',
      );
      return { payload: refused(inOptions('idempotencyKey', conflict)) };
    }
    return {
      payload: options.dryRun
        ? refused()
        : replay(earlier, new Picture(world.head, new State(world.source), actor)),
    };
  }
  const stale = checkRevision(world.head, options);
  if (stale) return { payload: refused(stale) };

  const { scene, act, options: judged } = judgeParsed(new Scene(world, actor), command, parsed);
  const { warnings } = scene;
  if (act && warnings.length > 0 && options.strict !== false) {
    // They are refusals too, so that a client that reads nothing else sees that it was stopped.
    return { payload: { ...refused<Result>(...warnings), warnings, onlyWarned: true } };
  }
  if (!act || options.dryRun) return { payload: { ...refused<Result>(...scene.refusals), warnings } };

  const onBehalfOf = scene.onBehalfOfId === null ? null : scene.state.require(Seats, scene.onBehalfOfId);
  const turn = new Turn(world, actor, { caption, ...judged });
  const actors = { actor, onBehalfOf, via };
  const spoil = (error: unknown) => {
    const spoiling = spoilDice(world, turn);
    return spoiling && finishFailed(spoiling, actors, error);
  };
  try {
    const result = act(turn);
    const changes = turn.finish(command.name, actors, !command.permanent);
    const events = eventsOf(changes.commit, actor);
    const payload = {
      refusals: [],
      warnings,
      onlyWarned: false,
      events,
      requests: requestsChangedIn(turn),
      changedCharacterIds: turn.changedCharacterIds,
      ...result,
    };
    return { payload, changes, receipt: fingerprint === null ? undefined : { fingerprint, payload }, spoil };
  } catch (error) {
    const changes = error instanceof NotLoaded ? undefined : spoil(error);
    if (!changes) throw error;
    return { payload: refused(), changes };
  }
}

function requestsChangedIn(turn: Turn): RequestView[] {
  const { game, picture } = turn;
  return picture
    .getMany(Requests, turn.changedIds(Requests))
    .flatMap((seen) => (seen ? viewRequest(game, picture, seen) : []));
}

const inOptions = (option: keyof CommandOptions, refusal: Refusal): Refusal => ({
  ...refusal,
  field: ['options', option],
});

export function checkRevision(
  { revision }: CampaignHead,
  { expectedRevision }: CommandOptions,
): Refusal | undefined {
  if (expectedRevision == null || expectedRevision === revision) return undefined;
  const stale = COMMON_REFUSALS.STALE_REVISION(
    `The campaign is at revision ${revision}, not ${expectedRevision}.`,
  );
  return inOptions('expectedRevision', stale);
}

export const wrongGame = (game: Game, operation: string): Refusal =>
  COMMON_REFUSALS.WRONG_GAME(`This campaign plays ${game.title}, which has no ${operation}.`);

const isOfAnotherGame = (game: Game, command: Command) =>
  !command.permanent &&
  !game.commands.includes(command) &&
  !(COMMON_COMMANDS as readonly Command[]).includes(command);

export function answer<Result>(
  world: Pick<World<Game>, 'game' | 'head' | 'source' | 'now'>,
  viewer: Seat,
  query: Query<unknown, unknown, Result>,
  args: unknown,
): Result {
  return query.answer(parseArgs(query.args, args), new Picture(world.head, new State(world.source), viewer), {
    game: world.game,
    now: world.now,
    judge(command, input) {
      const { scene } = judge(new Scene(world, viewer), command, input);
      return { refusals: scene.refusals, warnings: scene.warnings };
    },
  });
}

const NOBODY = { actor: null, onBehalfOf: null, via: null };

/** Plays out a document's deadline, if it still has one that has passed. Once it has rolled or changed anything, it is gone. */
export function expire(world: World<Game>, due: { id: string; kind: string }): Changes | undefined {
  const kind = kindNamed(world.game, due.kind);
  const { deadline } = kind;
  const overdueIn = (state: State) => {
    const document = state.get(kind, due.id);
    const at = document && deadline?.at(document);
    return at && at <= world.now ? document : undefined;
  };
  const document = overdueIn(new State(world.source));
  if (!deadline || !document) return undefined;
  const turn = new Turn(world, null);
  try {
    deadline.expire(document, turn as never);
    const left = overdueIn(turn.state);
    if (left) turn.put(kind, deadline.lift(left));
    return turn.finish('deadline', NOBODY, true);
  } catch (error) {
    const spoiling = error instanceof NotLoaded ? undefined : spoilDice(world, turn);
    if (!spoiling) throw error;
    spoiling.put(kind, deadline.lift(document));
    return finishFailed(spoiling, NOBODY, error);
  }
}
