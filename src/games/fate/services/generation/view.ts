import { refTo } from '../../../../kernel/campaign/characters';
import { record } from '../../../../kernel/input/shapes';
import { defineQuery } from '../../../../kernel/referee/query';
import { gmAnd } from '../../../../kernel/secrets/audiences';
import type { Picture } from '../../../../kernel/secrets/picture';
import type { Seen } from '../../../../kernel/secrets/veil';
import { readEach } from '../../../../kernel/state/source';
import { phaseNumbered } from '../../content/phases';
import { Characters, type FateCharacter, seesGrowth } from '../character';
import { houseRulesOf } from '../house-rule-book';
import { sheetOf } from '../sheet';
import { meansOf } from './budgets';
import { contestantsOf, openlyGiven, slipsIn, standingsIn } from './contests';
import { Timers } from './deadline';
import { type Contest, contestOf, directingSiblingId, type Generation, Generations } from './documents';
import { describeBirth } from './events';
import { livingIn, refOf, refsOf, takesPart } from './family';
import { nameContest, namePlan, nameReturned, nameSlip, nameStances, planSeen } from './naming';
import { lessonsFor, slipsInTraining } from './plans';
import { purseSeen } from './purses';
import {
  Directions,
  lessonCircle,
  Notes,
  Plans,
  prefetchPhase,
  Returns,
  Slips,
  Spendings,
  StandingOrders,
} from './sealed';
import { birthsIn } from './stages';
import { companionsOf } from './ties';

function viewContest(picture: Picture, generation: Seen<Generation>, contest: Contest) {
  const { parent, sides } = nameContest(picture, contest);
  return {
    parent,
    sides,
    contestants: readEach(contestantsOf(contest), (id) => sheetOf(picture, id)),
    winner: contest.winnerId === null ? null : sheetOf(picture, contest.winnerId),
    standings: picture.sees(gmAnd()) ? standingsIn(picture, slipsIn(picture, generation), contest) : null,
  };
}

function viewBudget(picture: Picture, generation: Seen<Generation>, child: FateCharacter) {
  const { budget, trainer, child: pupil } = purseSeen(picture, generation, child);
  const spending = Spendings.of(picture, child.id);
  const siblingId = directingSiblingId(generation, child.id);
  return {
    character: sheetOf(picture, child.id),
    ...budget,
    director: siblingId === null ? null : refOf(picture, siblingId),
    lessons:
      trainer && seesGrowth(picture, trainer)
        ? lessonsFor(pupil, trainer, generation.phase).map(({ name }) => name)
        : null,
    companions: refsOf(picture, companionsOf(generation, child.id)),
    directedRaises: Directions.of(picture, child.id) ?? null,
    raises: spending?.raises ?? null,
    stances: nameStances(picture, spending?.stances ?? []),
    note: Notes.of(picture, child.id) ?? null,
    returned: nameReturned(picture, Returns.of(picture, child.id)),
  };
}

function viewBudgets(picture: Picture, generation: Seen<Generation>) {
  const children = generation.stage === 'SPENDING' ? livingIn(picture, generation) : [];
  const visible = children.filter(({ id }) => picture.sees(lessonCircle(picture, id)));
  const own = ({ ownerId }: FateCharacter) => picture.sees(gmAnd(ownerId));
  const view = (some: FateCharacter[]) => readEach(some, (child) => viewBudget(picture, generation, child));
  return { budgets: view(visible.filter(own)), pupilBudgets: view(visible.filter((child) => !own(child))) };
}

function viewOpenGifts(picture: Picture, generation: Seen<Generation>, { id, ownerId }: FateCharacter) {
  if (generation.stage !== 'BIDDING' || !contestOf(generation, id) || !picture.sees(gmAnd(ownerId)))
    return null;
  return Slips.glimpse(picture, generation.childIds)
    .map(([giverId, slip]) => ({ from: refOf(picture, giverId), points: openlyGiven(slip, id) }))
    .filter(({ points }) => points > 0);
}

function viewChildren(picture: Picture, generation: Seen<Generation>) {
  const { childIds, stage } = generation;
  const [planned, slipped, directed, spent] = [Plans, Slips, Directions, Spendings].map((sealed) =>
    sealed.handedIn(picture, childIds),
  );
  const plans = Plans.read(picture, childIds);
  for (const { characterId, plan } of generation.plans) plans.set(characterId, plan);
  const slips = slipsIn(picture, generation);
  const orders = StandingOrders.read(picture, childIds);

  return readEach(picture.requireMany(Characters, childIds), (child) => {
    const { id } = child;
    const [plan, slip, order] = [plans.get(id), slips.get(id), orders.get(id)];
    const born = takesPart(generation, child);
    const seen = seesGrowth(picture, child);
    return {
      character: refTo(child),
      born,
      hasPlan: plans.has(id) || !!planned?.has(id),
      hasSlip: !!slipped?.has(id),
      hasDirection: !!directed?.has(id),
      hasSpending: !!spent?.has(id),
      plan: plan ? planSeen(namePlan(picture, id, plan), seen) : null,
      slip: slip ? nameSlip(picture, id, slip) : null,
      giftLimit:
        stage === 'BIDDING' && born && seen
          ? meansOf(picture, generation, child, contestOf(generation, id) ? 1 : null)
          : null,
      openGifts: viewOpenGifts(picture, generation, child),
      standingOrder: order ? { ...order, plan: namePlan(picture, id, order.plan) } : null,
    };
  });
}

function reminderFor(picture: Picture, generation: Seen<Generation>): string | null {
  if (generation.stage !== 'PLANNING' || !picture.sees(gmAnd())) return null;
  const { newborn, elders } = birthsIn(picture, generation);
  // A player is not warned of a sibling with nothing to teach, so the GM is.
  const futile = [...Plans.read(picture, generation.childIds)].flatMap(([id, plan]) =>
    slipsInTraining(picture, generation.phase, picture.require(Characters, id), plan, picture.viewer),
  );
  const births = newborn.length > 0 && elders.length > 0 ? [describeBirth(newborn, elders)] : [];
  return [...births, ...futile.map(({ message }) => message)].join(' ') || null;
}

export type GenerationView = ReturnType<typeof viewGeneration>;

export function viewGeneration(picture: Picture) {
  const generation = picture.require(Generations);
  prefetchPhase(picture, generation.childIds);
  const timer = picture.get(Timers);
  return {
    phase: generation.phase,
    stage: generation.stage,
    era: phaseNumbered(generation.phase),
    openSheets: houseRulesOf(picture).openSheets,
    children: viewChildren(picture, generation),
    contests: readEach(generation.contests, (contest) => viewContest(picture, generation, contest)),
    ...viewBudgets(picture, generation),
    reminder: reminderFor(picture, generation),
    deadline: timer?.at ?? null,
    stageSeconds: timer?.stageSeconds ?? null,
    deadlineClosesStage: timer?.closesStage ?? true,
  };
}

export const generation = defineQuery({
  name: 'fateGeneration',
  args: record({}),
  answer: (_, picture) => (picture.get(Generations) ? viewGeneration(picture) : null),
});
