import { type CharacterRef, refTo } from '../../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../../kernel/campaign/journal';
import { about, commandInput, id, int, maybe } from '../../../../../kernel/input/shapes';
import { defineCommand } from '../../../../../kernel/referee/command';
import type { Scene } from '../../../../../kernel/referee/scene';
import { INVALID_INPUT } from '../../../../../kernel/rules/refusals';
import type { Documents } from '../../../../../kernel/state/state';
import { nameKey } from '../../../../../kernel/text/names';
import { counted, titled } from '../../../../../kernel/text/phrases';
import { PHASES } from '../../../content/phases';
import { REFUSALS } from '../../../content/refusals';
import { PHASE_RULES } from '../../../content/rules/phase';
import { BID_RULES } from '../../../content/rules/rivalry';
import { Characters, type FateCharacter } from '../../character';
import { reasonInput } from '../../inputs';
import { nearMiss } from '../../names';
import { budgetFor, meansOf, pointsGiven } from '../budgets';
import { chapterId, Chapters } from '../chapters';
import { slipsIn } from '../contests';
import { BLANK_SLIP, contestOf, type Generation, Generations, type Plan, planOf } from '../documents';
import { alive, checkPhase, inStage } from '../family';
import { handInPlan } from '../handing-in';
import { checkPlanContents, faultsInTiming, planEntries, slipsInTraining } from '../plans';
import { purseOf } from '../purses';
import { faultsInDirection } from '../raises';
import { reopenPlan, revisePlan, revisePurchases, withPurchases } from '../replanning';
import { Directions, Notes, Plans, Slips } from '../sealed';
import { viewGeneration } from '../view';

const rule = PHASE_RULES.reopeningOne;

function checkNoNewContest(scene: Scene, { plans }: Generation, { training }: Plan): void {
  const parent = training?.parent;
  if (!parent || !plans.some(({ plan }) => plan.training?.parent === parent)) return;
  const message = `Another child has planned to train with ${titled(parent)}, and it is too late for a contest.`;
  scene.refuse(REFUSALS.CONTEST_DISTURBED(message, { field: 'training.parent', rule }));
}

/** Those that the whole table has heard of. The other plans of this phase are sealed, and must not show in a warning. */
function knownActivities(documents: Documents, { childIds, phase, plans }: Generation): string[] {
  const earlier = PHASES.filter(({ number }) => number < phase);
  const chapters = documents.getMany(
    Chapters,
    childIds.flatMap((childId) => earlier.map(({ number }) => chapterId(childId, number))),
  );
  return [...chapters.map((kept) => kept?.chapter), ...plans].flatMap((each) => each?.plan.activity ?? []);
}

const pursuitsIn = ({ training, activity }: Plan) =>
  JSON.stringify([
    training?.parent,
    training?.siblingId,
    nameKey(training?.trainer ?? ''),
    nameKey(activity ?? ''),
  ]);

/** New purchases after a spending was sent back must leave the rest of the phase as it is. */
function checkNewPurchases(scene: Scene, former: Generation, child: FateCharacter, plan: Plan): void {
  if (pursuitsIn(plan) !== pursuitsIn(planOf(former, child.id))) {
    const message = `Only the purchases can change now. Keep the training and the activity that ${child.name} planned.`;
    scene.refuse(REFUSALS.WRONG_STAGE(message, { field: 'training', rule: PHASE_RULES.sentBack }));
    return;
  }
  const generation = withPurchases(former, child.id, plan);
  const slip = slipsIn(scene.state, generation).get(child.id) ?? BLANK_SLIP;
  const field = 'skillPurchases';
  if (pointsGiven(slip) > meansOf(scene.state, generation, child, slip.bid)) {
    const message = `${child.name} gave away ${counted(pointsGiven(slip), 'point')}, and these purchases do not cover that.`;
    scene.refuse(REFUSALS.INVALID_GIFT(message, { field, rule: BID_RULES.means }));
    return;
  }
  const purse = { ...purseOf(scene.state, generation, child), budget: budgetFor(generation, child, slip) };
  const directed = Directions.of(scene.state, child.id);
  const faults = directed ? faultsInDirection(purse, directed) : [];
  scene.refuse(...faults.map((fault) => ({ ...fault, field: ['input', field] })));
}

export const planSubmit = defineCommand({
  name: 'fatePlanSubmit',
  by: 'PLAYER',
  input: commandInput(
    'A plan for the phase. Each skill purchase, each entry of `aspects`, and training costs 1 Experience. An empty plan saves the Potential.',
    {
      ...planEntries,
      characterId: about(id, 'Child', 'Whose plan it is.'),
      phase: about(maybe(int()), 'Phase', 'Keeps a late plan out of the next phase.', { only: 'PROGRAMS' }),
    },
  ),
  decide({ characterId, phase: meant, ...plan }, scene) {
    const played = scene.play(Characters, characterId);
    const current = scene.state.get(Generations);
    const again = current?.replanningIds.includes(characterId);
    const sentBack =
      !!played && current?.stage === 'SPENDING' && Notes.of(scene.state, characterId) !== undefined;
    const generation = again || sentBack ? current : inStage(scene, 'hand in a plan', 'PLANNING');
    checkPhase(scene, generation, meant);
    const child = alive(scene, generation, played);
    if (!generation || !child) return undefined;
    const { phase } = generation;
    scene.refuse(...faultsInTiming(child, phase, plan));
    checkPlanContents(scene, child, plan);
    if (again) checkNoNewContest(scene, generation, plan);
    if (sentBack) checkNewPurchases(scene, generation, child, plan);
    if (scene.refusals.length === 0)
      scene.warn(...slipsInTraining(scene.state, phase, child, plan, scene.actor));
    if (plan.activity !== null)
      scene.warn(
        ...nearMiss('activity', plan.activity, knownActivities(scene.state, generation), 'activity'),
      );
    return (turn) => {
      if (again) revisePlan(turn, child, plan);
      else if (sentBack) revisePurchases(turn, child, plan);
      else handInPlan({ turn, phase, child, madeBy: 'CHOICE' }, plan);
      return { generation: viewGeneration(turn.picture) };
    };
  },
});

export const PlanReopened = defineEvent<{ phase: number; character: CharacterRef }>(
  'fate.plan.reopened',
  ({ phase, character }) => `${character.name} is to plan phase ${phase} again.`,
  { bookkeeping: true },
);

function checkReopening(scene: Scene, generation: Generation, { id, name }: FateCharacter): void {
  const where = { field: 'characterId', rule };
  const planned = generation.plans.some(({ characterId }) => characterId === id) || Plans.of(scene.state, id);
  if (!planned) scene.refuse(INVALID_INPUT(`${name} has no plan to reopen.`, where));

  const instead = 'Reopen planning for everyone instead.';
  const contest = contestOf(generation, id);
  if (contest) {
    scene.refuse(
      REFUSALS.CONTEST_DISTURBED(
        `${name} is in the contest for ${titled(contest.parent)}. ${instead}`,
        where,
      ),
    );
  } else if (generation.stage === 'SPENDING' && Slips.of(scene.state, id)) {
    // A blank slip counts too, or reopening this plan would show the table that the child gave nothing.
    scene.refuse(
      REFUSALS.CONTEST_DISTURBED(
        `${name} handed in a slip for a contest that has been decided. ${instead}`,
        where,
      ),
    );
  }
}

export const planReopen = defineCommand({
  name: 'fatePlanReopen',
  by: 'GM',
  input: commandInput('A child who is to plan again.', {
    characterId: about(id, 'Child', 'The child.'),
    reason: reasonInput,
  }),
  decide({ characterId }, scene) {
    const found = scene.findInPlay(Characters, characterId, 'characterId');
    const generation = inStage(scene, 'reopen a plan', 'PLANNING', 'BIDDING', 'SPENDING');
    const child = alive(scene, generation, found);
    if (!generation || !child) return undefined;
    checkReopening(scene, generation, child);
    return (turn) => {
      reopenPlan(turn, generation, child.id);
      turn.emit(PlanReopened, { phase: generation.phase, character: refTo(child) });
      return { generation: viewGeneration(turn.picture) };
    };
  },
});
