import { canPlay } from '../campaign/seats';
import { type Parsed, parseTyped } from '../input/shapes';
import { FORBIDDEN, type Refusal } from '../rules/refusals';
import type { Command } from './command';
import type { Scene } from './scene';
import type { Turn, TurnOptions } from './turn';

export interface Judged<Result = object> {
  /** It holds the refusals and the warnings. */
  scene: Scene;
  /** Absent if the command was refused. */
  act: ((turn: Turn) => Result) | undefined;
  /** What the turn must know of the command. */
  options: TurnOptions;
}

function bar({ actor, byGm }: Scene, command: Command): Refusal | undefined {
  if (command.by === 'GM' && !byGm) return FORBIDDEN('Only the GM may do this.');
  if (canPlay(actor)) return undefined;
  return FORBIDDEN(
    actor.role === 'INTEGRATION'
      ? 'An integration only watches, unless it acts as another seat.'
      : 'A spectator only watches.',
  );
}

/** Any command's `reason` is kept beside its events, for the few who may read it. */
function reasonIn(input: unknown, { namedIds }: Scene) {
  const { reason, characterId } = input as { reason?: unknown; characterId?: string };
  return typeof reason === 'string'
    ? { text: reason, subjectId: characterId ?? undefined, namedIds }
    : undefined;
}

export function judgeParsed<Result extends object>(
  scene: Scene,
  command: Command<unknown, unknown, Result>,
  parsed: Parsed<unknown>,
): Judged<Result> {
  const refused = { scene, act: undefined, options: {} };
  const barred = bar(scene, command);
  scene.refuse(...(barred ? [barred] : parsed.refusals));
  if (barred || parsed.value === undefined) return refused;

  const act = command.decide(parsed.value, scene);
  if (!command.handlesHidden) scene.refuseHiddenAmongKnown();
  if (scene.refusals.length > 0) return refused;
  if (!act) throw new Error(`${command.name} neither refused nor acted.`);
  const { namesConcealed } = scene;
  const options = {
    openCaption: command.openCaption && !namesConcealed,
    reason: reasonIn(parsed.value, scene),
    rollsInSecret: namesConcealed,
  };
  return { scene, act, options };
}

/** Play, dry runs, forms and requests all judge a command here, so they cannot disagree. */
export const judge = (scene: Scene, command: Command, input: unknown): Judged =>
  judgeParsed(scene, command, parseTyped(command.input, input));
