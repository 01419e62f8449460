import { type CharacterRef, refTo } from '../../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../../kernel/campaign/journal';
import { SEEN_BY } from '../../../../../kernel/forms';
import {
  about,
  commandInput,
  flag,
  id,
  int,
  list,
  maybe,
  name,
  oneOf,
  or,
  time,
} from '../../../../../kernel/input/shapes';
import { defineCommand } from '../../../../../kernel/referee/command';
import type { Scene } from '../../../../../kernel/referee/scene';
import { INVALID_INPUT } from '../../../../../kernel/rules/refusals';
import { ended, readableTime, span } from '../../../../../kernel/text/phrases';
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
  input: commandInput(
    'When the absent are played for. With neither `deadline` nor `stageSeconds`, there is no deadline.',
    {
      deadline: about(maybe(time), 'This stage ends', 'For this stage, within the year ahead.'),
      stageSeconds: about(
        maybe(int(1, YEAR_SECONDS)),
        'Each stage lasts',
        'Gives every later stage this long, and this one too if `deadline` is left out.',
      ),
      closesStage: about(
        flag(true),
        'Close the stage too',
        "Whether the deadline also closes the stage. For spending, that commits the phase without the GM's review.",
        { hint: 'A phase then ends without your review.' },
      ),
    },
  ),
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
  input: commandInput(
    'What to do for a child at every deadline that they miss. The plan is cut down to what they can afford: training first, then aspects, then skill purchases.',
    {
      characterId: about(id, 'Child', 'The child, born yet or not.'),
      skillPurchases: about(
        planEntries.skillPurchases,
        'Skill purchases',
        'The most times to buy 3 skill points.',
      ),
      aspects: about(planEntries.aspects, 'Aspect', 'An entry for each level to buy.'),
      training: about(
        planEntries.training,
        'Training',
        'Whom to train with. A sibling with nothing to teach is passed over.',
      ),
      activity: about(planEntries.activity, 'A pursuit', 'A pursuit to take up.'),
      bid: about(or(int(1, 3), 1), 'Bid in any contest', 'The bid in any contest, from 1 to 3.'),
      hopes: about(or(list(name), []), 'Skill to raise', 'The skills to raise, dearest first.', {
        hint: 'Name first the one that you want most.',
        seenBy: SEEN_BY.books,
      }),
      stance: about(
        or(oneOf(STANCES, 'FateStance'), 'RIVALRY'),
        'With those who share a trainer or a pursuit',
        'The stance toward every child who shares a trainer or an activity.',
      ),
    },
  ),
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
  input: commandInput('Whose standing order to drop.', {
    characterId: about(id, 'Child', 'The child.'),
  }),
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
