import { gmAnd } from '../../../../kernel/secrets/audiences';
import { refTo } from '../../../../kernel/campaign/characters';
import type { Documents } from '../../../../kernel/state/state';
import type { Turn } from '../../../../kernel/referee/turn';
import { LAST_PHASE, phaseNumbered } from '../../content/phases';
import { Characters, type FateCharacter } from '../character';
import { houseRulesOf } from '../house-rule-book';
import { grantStartingPoints } from '../play/fate-points';
import { budgetFor, buysPoints } from './budgets';
import { chapterId, Chapters, tell } from './chapters';
import { contestsFrom, decided, leadersIn, slipsIn, standingsIn } from './contests';
import { EMPTY_PLAN, type Generation, Generations, type Slip } from './documents';
import {
  BiddingClosed,
  BidsCounted,
  BirthNoted,
  BudgetIssued,
  GenerationFinished,
  PhaseCommitted,
  PhaseOpened,
  PlanningClosed,
  TiesHidden,
} from './events';
import { idsOf, livingIn, refsOf } from './family';
import { confideSkills, type Posting } from './growth';
import { nameContest, namePlan, planSeen } from './naming';
import { Budgets, clearPhase, prefetchPhase, ownerAndGm, Plans, StandingOrders } from './sealed';
import { settle } from './settlement';

/** The next phase in which any of the children is alive, or null if generation is over. */
export function phaseAfter(phase: number, children: readonly FateCharacter[]): number | null {
  const next = Math.max(phase + 1, Math.min(...children.map(({ birthPhase }) => birthPhase)));
  return next > LAST_PHASE ? null : next;
}

/** The Potential that opening a phase brings a child. */
export function allowanceFor(documents: Documents, { birthPhase }: FateCharacter, phase: number): Posting[] {
  const { potentialPerPhase, potentialBeforeBirth } = houseRulesOf(documents);
  const missed = potentialBeforeBirth && birthPhase === phase ? phase - 1 : 0;
  return [
    { change: missed * potentialPerPhase, reason: `Phase ${phase}: the phases before birth` },
    { change: birthPhase <= phase ? potentialPerPhase : 0, reason: `Phase ${phase}: growing up` },
  ]
    .filter(({ change }) => change > 0)
    .map((gain) => ({ account: 'POTENTIAL', ...gain }));
}

export function birthsIn(documents: Documents, generation: Generation) {
  const living = livingIn(documents, generation);
  return {
    newborn: living.filter(({ birthPhase }) => birthPhase === generation.phase).map(refTo),
    elders: living.filter(({ birthPhase }) => birthPhase < generation.phase).map(refTo),
  };
}

/** Opens the phase that follows `ended`, which is 0 at the start, or finishes generation. */
export function openNextPhase(turn: Turn, ended: number, childIds: string[]): void {
  const phase = phaseAfter(ended, turn.state.requireMany(Characters, childIds));
  const generation = turn.put(Generations, {
    id: Generations.name,
    phase: phase ?? LAST_PHASE,
    stage: phase === null ? 'DONE' : 'PLANNING',
    childIds,
    plans: [],
    contests: [],
    replanningIds: [],
    adjustments: [],
  });
  if (phase === null) {
    StandingOrders.clear(turn, childIds);
    turn.emit(GenerationFinished, { children: refsOf(turn.state, childIds) });
    grantStartingPoints(turn, childIds);
    return;
  }

  const { openSheets } = houseRulesOf(turn.state);
  const potentials = livingIn(turn.state, generation).map((child) => {
    const potential = { character: refTo(child), change: 0, balance: 0 };
    for (const { account, change, reason } of allowanceFor(turn.state, child, phase)) {
      potential.balance = turn.post(child.id, account, change, reason);
      potential.change += change;
    }
    return openSheets ? potential : { ...potential, balance: null };
  });
  const { firstYear, lastYear } = phaseNumbered(phase);
  const { newborn, elders } = birthsIn(turn.state, generation);
  turn.emit(PhaseOpened, { phase, firstYear, lastYear, newborn, potentials });
  if (newborn.length > 0 && elders.length > 0) turn.emit(BirthNoted, { phase, newborn, elders }, gmAnd());
}

function closePlanning(turn: Turn, generation: Generation): void {
  const ids = idsOf(livingIn(turn.state, generation));
  const sealed = Plans.read(turn.state, ids);
  Plans.clear(turn, ids, 'reveal');
  const plans = ids.map((characterId) => ({ characterId, plan: sealed.get(characterId) ?? EMPTY_PLAN }));
  const contests = contestsFrom(plans);
  const planned = turn.put<Generation>(Generations, { ...generation, stage: 'BIDDING', plans, contests });
  const { openSheets } = houseRulesOf(turn.state);
  turn.emit(PlanningClosed, {
    phase: generation.phase,
    plans: plans.map(({ characterId, plan }) =>
      planSeen(namePlan(turn.state, characterId, plan), openSheets),
    ),
    contests: contests.map((contest) => nameContest(turn.state, contest)),
  });
  if (contests.length === 0) openSpending(turn, planned);
}

/** Chooses among contestants whom nothing else separates. */
export type TieBreak = (tied: FateCharacter[]) => FateCharacter | undefined;

function closeBidding(turn: Turn, generation: Generation, tieBreak: TieBreak): void {
  const { phase } = generation;
  const slips = slipsIn(turn.state, generation);
  const contests = generation.contests.map((contest) => {
    const leaders = leadersIn(turn.state, generation, contest);
    return decided(contest, slips, (leaders.length > 1 ? tieBreak(leaders) : leaders[0])?.id ?? null);
  });
  turn.emit(BiddingClosed, { phase, contests: contests.map((contest) => nameContest(turn.state, contest)) });
  const standings = contests.flatMap((contest) => standingsIn(turn.state, slips, contest));
  if (standings.length > 0) turn.emit(BidsCounted, { phase, standings }, gmAnd());
  openSpending(turn, { ...generation, contests });
}

function openSpending(turn: Turn, planned: Generation): void {
  const generation = turn.put<Generation>(Generations, { ...planned, stage: 'SPENDING' });
  const slips = slipsIn(turn.state, generation);
  prefetchPhase(turn.state, generation.childIds);
  for (const child of livingIn(turn.state, generation))
    issueBudget(turn, generation, child, slips.get(child.id));
}

export function issueBudget(turn: Turn, generation: Generation, child: FateCharacter, slip?: Slip): void {
  // Having a budget is what makes a child awaited, so one who had a budget keeps one.
  if (!buysPoints(generation, child) && !Budgets.of(turn.state, child.id)) return;
  const budget = budgetFor(generation, child, slip);
  Budgets.put(turn, child.id, budget);
  const issued = { phase: generation.phase, character: refTo(child), budget };
  turn.emit(BudgetIssued, issued, Budgets.readers(turn.state, child.id));
}

function commitPhase(turn: Turn, generation: Generation): void {
  const { phase, childIds } = generation;
  const settlements = settle(turn.state, generation);
  turn.state.prefetch(
    Chapters,
    childIds.map((id) => chapterId(id, phase)),
  );
  const { openSheets } = houseRulesOf(turn.state);
  turn.emit(PhaseCommitted, {
    phase,
    chapters: settlements.map(({ chapter }) => tell(turn.state, { ...chapter, secrets: null }, openSheets)),
  });
  for (const { child, growth, chapter, postings } of settlements) {
    turn.update(Characters, child.id, growth);
    for (const { account, change, reason } of postings) turn.post(child.id, account, change, reason);
    turn.put(Chapters, { id: chapterId(child.id, phase), characterId: child.id, chapter });
    confideSkills(turn, child, chapter.skillGains);
    const tieChanges = chapter.secrets?.tieChanges ?? [];
    if (tieChanges.length > 0) {
      turn.emit(TiesHidden, { phase, character: refTo(child), tieChanges }, ownerAndGm(turn.state, child.id));
    }
  }
  clearPhase(turn, childIds);
  openNextPhase(turn, phase, childIds);
}

/** For a stage in which nobody is awaited. */
export function closeStage(turn: Turn, generation: Generation, tieBreak: TieBreak): void {
  if (generation.stage === 'PLANNING') closePlanning(turn, generation);
  else if (generation.stage === 'BIDDING') closeBidding(turn, generation, tieBreak);
  else commitPhase(turn, generation);
}
