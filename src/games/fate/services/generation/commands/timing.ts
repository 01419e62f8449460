import { type CharacterRef, refTo } from '../../../../../kernel/campaign/characters';
import { defineCommand } from '../../../../../kernel/referee/command';
import { defineEvent } from '../../../../../kernel/campaign/journal';
import { ended, readableTime, span } from '../../../../../kernel/text/phrases';
import { INVALID_INPUT } from '../../../../../kernel/rules/refusals';
import type { Scene } from '../../../../../kernel/referee/scene';
import {
  flag,
  id,
  int,
  list,
  maybe,
  name,
  oneOf,
  or,
  record,
  time,
} from '../../../../../kernel/input/shapes';
import { PHASE_RULES } from '../../../content/rules/phase';
import { Characters } from '../../character';
import { secondsAfter, YEAR_SECONDS } from '../../time';
import { Timers } from '../deadline';
import { type Stage, STANCES, type StandingOrder } from '../documents';
import { inStage } from '../family';
import { describePlan, type NamedPlan, namePlan } from '../naming';
import { checkPlanContents, planEntries } from '../plans';
import { StandingOrders } from '../sealed';
import { viewGeneration } from '../view';

const underWay = (scene: Scene, doing: string) => inStage(scene, doing, 'PLANNING', 'BIDDING', 'SPENDING');

const DEFAULTS: Record<Stage, string> = {
  PLANNING: 'saves their Potential',
  BIDDING: 'bids 1',
  SPENDING: 'has a legal spending worked out for them',
  DONE: 'does nothing',
};

export const DeadlineSet = defineEvent<{
  phase: number;
  stage: Stage;
  deadline: string | null;
  stageSeconds: number | null;
  closesStage: boolean;
}>(
  'fate.deadline.set',
  ({ phase, stage, deadline, stageSeconds, closesStage }) => {
    const what = `${stage.toLowerCase()} in phase ${phase}`;
    if (deadline === null) return `There is no deadline for ${what}.`;
    return [
      `The deadline for ${what} is ${readableTime(deadline)}.`,
      `Anyone still awaited then follows their standing order, or else ${DEFAULTS[stage]}.`,
      ...(closesStage ? ['The stage then closes, and a dead heat for a parent goes to the eldest.'] : []),
      ...(stageSeconds === null ? [] : [`Each later stage has ${span(stageSeconds)}.`]),
    ].join(' ');
  },
  { bookkeeping: true },
);

export const deadlineSet = defineCommand({
  name: 'fateDeadlineSet',
  by: 'GM',
  input: record({
    deadline: maybe(time),
    stageSeconds: maybe(int(1, YEAR_SECONDS)),
    closesStage: flag(true),
  }),
  decide({ deadline, stageSeconds, closesStage }, scene) {
    const generation = underWay(scene, 'set a deadline');
    const seconds = deadline === null ? stageSeconds : (Date.parse(deadline) - Date.parse(scene.now)) / 1_000;
    if (seconds !== null && !(seconds > 0 && seconds <= YEAR_SECONDS)) {
      const message = `The deadline must be later than ${readableTime(scene.now)}, by no more than a year.`;
      scene.refuse(INVALID_INPUT(message, { field: 'deadline', rule: PHASE_RULES.deadline }));
    }
    if (!generation) return undefined;
    return (turn) => {
      const at = seconds === null ? null : secondsAfter(turn.now, seconds);
      const { phase, stage } = generation;
      if (at) turn.put(Timers, { id: Timers.name, at, stageSeconds, closesStage });
      else turn.remove(Timers, Timers.name);
      turn.emit(DeadlineSet, { phase, stage, deadline: at, stageSeconds, closesStage });
      return { generation: viewGeneration(turn.picture) };
    };
  },
});

export const StandingOrderSet = defineEvent<
  { character: CharacterRef } & Omit<StandingOrder, 'plan'> & { plan: NamedPlan }
>(
  'fate.standing-order.set',
  ({ character, plan, bid }) =>
    `At a deadline, ${character.name} will try to ${describePlan(plan)}, and bid ${bid} in a contest.`,
  { bookkeeping: true },
);

export const StandingOrderCleared = defineEvent<{ character: CharacterRef }>(
  'fate.standing-order.cleared',
  ({ character }) => ended(`There is no longer a standing order for ${character.name}`),
  { bookkeeping: true },
);

export const standingOrderSet = defineCommand({
  name: 'fateStandingOrderSet',
  by: 'PLAYER',
  input: record({
    characterId: id,
    ...planEntries,
    bid: or(int(1, 3), 1),
    hopes: or(list(name), []),
    stance: or(oneOf(STANCES), 'RIVALRY'),
  }),
  decide({ characterId, bid, hopes, stance, ...plan }, scene) {
    const child = scene.play(Characters, characterId);
    const generation = underWay(scene, 'leave a standing order');
    if (!generation || !child) return undefined;
    if (child.ownerId === null) {
      return scene.refuse(
        INVALID_INPUT(`${child.name} is not one of the children.`, { field: 'characterId' }),
      );
    }
    checkPlanContents(scene, child, plan);
    return (turn) => {
      StandingOrders.put(turn, child.id, { plan, bid, hopes, stance });
      const order = {
        character: refTo(child),
        plan: namePlan(turn.state, child.id, plan),
        bid,
        hopes,
        stance,
      };
      turn.emit(StandingOrderSet, order, StandingOrders.readers(turn.state, child.id));
      return { generation: viewGeneration(turn.picture) };
    };
  },
});

export const standingOrderClear = defineCommand({
  name: 'fateStandingOrderClear',
  by: 'PLAYER',
  input: record({ characterId: id }),
  decide({ characterId }, scene) {
    const child = scene.play(Characters, characterId);
    if (!underWay(scene, 'clear a standing order') || !child) return undefined;
    if (!StandingOrders.of(scene.state, child.id)) {
      scene.refuse(INVALID_INPUT(`${child.name} has no standing order.`, { field: 'characterId' }));
    }
    return (turn) => {
      StandingOrders.clear(turn, [child.id]);
      turn.emit(
        StandingOrderCleared,
        { character: refTo(child) },
        StandingOrders.readers(turn.state, child.id),
      );
      return { generation: viewGeneration(turn.picture) };
    };
  },
});
