import { balanceOf } from '../../../../kernel/campaign/characters';
import { SEEN_BY } from '../../../../kernel/forms';
import { about, id, inputType, int, list, maybe, name, oneOf, or } from '../../../../kernel/input/shapes';
import type { Scene } from '../../../../kernel/referee/scene';
import { INVALID_INPUT, type Refusal, SIMILAR_NAME, type Warning } from '../../../../kernel/rules/refusals';
import type { Viewer } from '../../../../kernel/secrets/audiences';
import type { Documents } from '../../../../kernel/state/state';
import { nameWords, nearestName } from '../../../../kernel/text/names';
import { counted } from '../../../../kernel/text/phrases';
import { REFUSALS } from '../../content/refusals';
import { CHILD_RULES } from '../../content/rules/children';
import { TRAINING_RULES } from '../../content/rules/phase';
import { SECRET_RULES } from '../../content/rules/secrets';
import { POINT_RULES } from '../../content/rules/skills';
import { birthAspectsIn, faultsInArrears, type Purchases } from '../arrears';
import { Characters, type FateCharacter, readsGrowth, stepsIn1939 } from '../character';
import { findNamed, namesIn, nearMiss, spellingOf } from '../names';
import { PLAY_REFUSALS } from '../play/refusals';
import { Generations, PARENTS, type Plan } from './documents';
import { siblingIn } from './family';
import { canTeach, faultsInPoints, isOpenTo } from './raises';

export const trainingInput = inputType('FateTrainingInput', 'Whom to train with. Give exactly one.', {
  parent: about(
    maybe(oneOf(PARENTS, 'FateParent')),
    'Parent',
    'A parent. If another child wants them too, there is a contest.',
  ),
  trainer: about(maybe(name), 'The trainer', 'The name of someone outside the family.', {
    hint: 'Someone outside the family, such as Nanny or the vicar.',
    seenBy: SEEN_BY.table,
  }),
  siblingId: about(
    maybe(id),
    'Sibling',
    'A child at least two age steps older, who will need to be three ranks ahead in some skill.',
  ),
});

export const planEntries = {
  skillPurchases: about(or(int(0, 1_000), 0), 'Skill purchases', 'How many times to buy 3 skill points.'),
  aspects: about(or(list(name), []), 'Aspect', 'An entry for each level to buy. Each brings 1 skill point.', {
    seenBy: SEEN_BY.table,
  }),
  training: about(
    maybe(trainingInput),
    'Training',
    'Brings 4 skill points, some of which another party places.',
  ),
  activity: about(
    maybe(name),
    'A pursuit',
    'A pursuit, which is free. Children who share one gain Rivalry or Alliance.',
    {
      hint: 'Free: Scouts, say, or the choir. Children who share one become rivals or allies.',
      seenBy: SEEN_BY.table,
    },
  ),
};

export const POINTS_PER_PURCHASE = 3;
export const POINTS_PER_ASPECT = 1;
export const POINTS_FROM_TRAINING = 4;

export const FAMILY = ['Family', 'Mummy', 'Daddy'];
const PARENT_WORDS = {
  Mummy: /^(my |our )?(mummy|mother|mum|mom|mommy|mam|mammy|ma|mama|mamma|mater)$/,
  Daddy: /^(my |our )?(daddy|father|dad|pa|papa|pop|pater)$/,
};
const SIBLING_WORDS = /^(my |our )?(big |little |elder |older )?(brother|sister) /;

/** Mummy or Daddy, by whatever a child calls them. */
export const parentCalled = (typed: string): string | undefined =>
  Object.entries(PARENT_WORDS).find(([, words]) => words.test(nameWords(typed).join(' ')))?.[0];

/** By their whole name or their first, even as "my brother Bob" or with a slip of the hand. */
function siblingCalled(siblings: readonly FateCharacter[], typed: string): FateCharacter | undefined {
  const namesOf = ({ name }: FateCharacter) => [name, ...nameWords(name).slice(0, 1)];
  const meant = nearestName(nameWords(typed).join(' ').replace(SIBLING_WORDS, ''), siblings.flatMap(namesOf));
  return siblings.find((sibling) => namesOf(sibling).some((name) => name === meant));
}
const EARNED =
  /^((YOUNG|MATURE)( I+| \d)?$|(CONNECTION|RIVALRY|ALLIANCE)($| ?:| (TO|WITH|TOWARDS?) )|INFLUENCED[ _-]BY\b)/;

/** In Experience. */
export const costOf = ({ skillPurchases, aspects, training }: Purchases): number =>
  skillPurchases + aspects.length + (training ? 1 : 0);

/** In skill points, before any contest or gift. */
export const pointsFrom = (child: FateCharacter, plan: Purchases): number =>
  plan.skillPurchases * POINTS_PER_PURCHASE +
  (plan.aspects.length - birthAspectsIn(child, plan)) * POINTS_PER_ASPECT +
  (plan.training ? POINTS_FROM_TRAINING : 0);

/** The skills that the trainer is far enough ahead in, and that the pupil is old enough for. */
export const lessonsFor = (pupil: FateCharacter, trainer: FateCharacter, phase: number) =>
  trainer.skills.filter(({ name }) => canTeach(trainer, pupil, name) && isOpenTo(pupil, phase, name));

/** Warns of a sibling with nothing to teach, unless that would tell the viewer of skills that they may not see. */
export function slipsInTraining(
  documents: Documents,
  phase: number,
  child: FateCharacter,
  plan: Plan,
  viewer: Viewer,
): Warning[] {
  const trainer = siblingIn(documents, plan);
  if (!trainer || !readsGrowth(documents, trainer, viewer) || lessonsFor(child, trainer, phase).length > 0)
    return [];
  const message = `${trainer.name} is not 3 ranks ahead in any skill that ${child.name} can learn. Unless this plan changes, the GM will have to reopen planning.`;
  return [
    REFUSALS.TRAINER_NOT_ELIGIBLE(message, { field: 'training.siblingId', rule: TRAINING_RULES.eligible }),
  ];
}

/** Why the sibling can never train this child, if so. */
export function barToTraining(pupil: FateCharacter, trainer: FateCharacter): string | undefined {
  if (trainer.ownerId === null) return `${trainer.name} is an NPC: give their name as an outside trainer.`;
  if (trainer.retired) return `${trainer.name} has left play.`;
  if (stepsIn1939(trainer) - stepsIn1939(pupil) >= 2) return undefined;
  return `A trainer is at least 2 age steps older than the pupil, so ${trainer.name} cannot train ${pupil.name}.`;
}

export function checkAspectsBought(scene: Scene, child: FateCharacter, aspects: readonly string[]): void {
  aspects.forEach((aspect, index) => {
    const field = `aspects.${index}`;
    const spelling = spellingOf(aspect);
    if (FAMILY.map(spellingOf).includes(spelling) || EARNED.test(spelling)) {
      const where = { field, rule: CHILD_RULES.earned };
      scene.refuse(INVALID_INPUT(`"${aspect}" is earned in the story, and cannot be bought.`, where));
    } else if (findNamed(child.secretAspects, aspect) && !findNamed(child.aspects, aspect)) {
      const message = `"${aspect}" is a secret, and the table will see any level of it that is bought.`;
      scene.warn(PLAY_REFUSALS.SECRET_ASPECT(message, { field, rule: SECRET_RULES.aspects }));
    } else {
      scene.warn(
        ...nearMiss('aspect', aspect, [...namesIn(child.aspects), ...aspects.slice(0, index)], field),
      );
    }
  });
}

/** An outside trainer with a parent's or a sibling's name would skip the contest or the test of age. */
export function checkTrainer(scene: Scene, child: FateCharacter, trainer: string, field: string): void {
  if (FAMILY.map(spellingOf).includes(spellingOf(trainer))) {
    const message = `"${trainer}" is one of the family, and not an outside trainer.`;
    scene.refuse(INVALID_INPUT(message, { field, rule: TRAINING_RULES.parent }));
    return;
  }
  const generation = scene.state.require(Generations);
  const family = scene.state.requireMany(Characters, generation.childIds);
  const warn = (whom: string, instead: string, choice: string) => {
    const growing = generation.stage !== 'DONE';
    const advice =
      growing || choice === 'training.parent'
        ? `To train with ${whom}, ${instead}.`
        : `${whom} cannot be one.`;
    const where = { field: growing ? choice : field, rule: TRAINING_RULES.outside };
    scene.warn(SIMILAR_NAME(`"${trainer}" would be an outside trainer. ${advice}`, where));
  };
  const known = [...FAMILY, ...family.flatMap(({ connections }) => namesIn(connections))];
  const parent = parentCalled(trainer);
  const sibling = siblingCalled(
    family.filter(({ id }) => id !== child.id),
    trainer,
  );
  if (parent) warn(parent, 'choose them as the parent', 'training.parent');
  else if (sibling) warn(sibling.name, 'choose them as the sibling', 'training.siblingId');
  else scene.warn(...nearMiss('trainer', trainer, known, field));
}

/** Refuses what would be wrong with a plan in any phase. */
export function checkPlanContents(scene: Scene, child: FateCharacter, { aspects, training }: Plan): void {
  checkAspectsBought(scene, child, aspects);
  if (!training) return;

  if (Object.values(training).filter((given) => given !== null).length !== 1) {
    const message = 'Train with exactly one of these: a parent, a sibling or an outside trainer.';
    scene.refuse(INVALID_INPUT(message, { field: 'training', rule: TRAINING_RULES.once }));
  }
  if (training.trainer !== null) checkTrainer(scene, child, training.trainer, 'training.trainer');
  const field = 'training.siblingId';
  const sibling = training.siblingId === null ? undefined : scene.find(Characters, training.siblingId, field);
  const bar = sibling && barToTraining(child, sibling);
  if (bar) scene.refuse(REFUSALS.TRAINER_NOT_ELIGIBLE(bar, { field, rule: TRAINING_RULES.eligible }));
}

/** What keeps the child from following the plan in this phase. */
export function faultsInTiming(child: FateCharacter, phase: number, plan: Plan): Refusal[] {
  const faults: Refusal[] = [];
  if (child.birthPhase === phase) {
    const tooSoon = (field: string, doing: string) =>
      REFUSALS.BIRTH_PHASE(`${child.name} is born in this phase, and cannot ${doing} until the next.`, {
        field,
        rule: POINT_RULES.birthPhase,
      });
    if (plan.skillPurchases > 0) faults.push(tooSoon('skillPurchases', 'buy skills'));
    if (plan.training) faults.push(tooSoon('training', 'train'));
  }
  return [...faults, ...faultsInCost(child, plan, child.birthPhase === phase ? 0 : pointsFrom(child, plan))];
}

/** `points` is how many skill points the plan brings. */
export function faultsInCost(child: FateCharacter, plan: Plan, points: number): Refusal[] {
  const potential = balanceOf(child, 'POTENTIAL');
  const field = plan.skillPurchases > 0 ? 'skillPurchases' : plan.aspects.length > 0 ? 'aspects' : 'training';
  if (costOf(plan) <= potential)
    return [...faultsInArrears(child, plan), ...faultsInPoints(child, points, field)];
  const message = `The plan costs ${counted(costOf(plan), 'point')} of Experience, and ${child.name} has ${potential} Potential.`;
  return [REFUSALS.NOT_ENOUGH_POTENTIAL(message, { field, rule: POINT_RULES.experience })];
}
