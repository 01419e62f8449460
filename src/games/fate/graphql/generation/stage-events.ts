import { Int } from 'type-graphql';
import { CharacterRef, Event, event, field, object, optional } from '../../../../platform/graphql';
import type { Parent } from '../../services/generation/documents';
import {
  BiddingClosed,
  BidsCounted,
  BirthNoted,
  BudgetIssued,
  GenerationFinished,
  PhaseCommitted,
  PhaseOpened,
  PlanningClosed,
  SkillsGained,
  TiesHidden,
} from '../../services/generation/events';
import { FatePlan, FatePoints, FateSide, FateStanding } from './choices';
import { FateParent } from './enums';
import { FateChapter, FateSkillGain, FateTieChange } from './story';

@object('The Potential that a phase brought one child.')
class FatePotentialGain {
  @field(() => CharacterRef, 'The child.')
  character!: CharacterRef;

  @field(() => Int, 'How much they gained.')
  change!: number;

  @optional(() => Int, 'How much they then had. Null unless sheets were open.')
  balance!: number | null;
}

@object('A contest, as an event tells of it.')
class FateContestRecord {
  @field(() => FateParent, 'Who was wanted.')
  parent!: Parent;

  @field(() => [FateSide], 'Each contestant, with their open backers.')
  sides!: FateSide[];

  @optional(() => CharacterRef, 'Null until bidding closes.')
  winner!: CharacterRef | null;
}

@event(PhaseOpened, 'A phase opened for planning.')
export class FatePhaseOpenedEvent extends Event {
  @field(() => Int, 'From 1 to 6.')
  phase!: number;

  @field(() => Int, 'The year it begins.')
  firstYear!: number;

  @field(() => Int, 'The year it ends.')
  lastYear!: number;

  @field(() => [CharacterRef], 'The children born in it.')
  newborn!: CharacterRef[];

  @field(() => [FatePotentialGain], 'What it brought each living child.')
  potentials!: FatePotentialGain[];
}

@event(BirthNoted, 'A reminder to the GM that a birth changes how the parents treat the older children.')
export class FateBirthNotedEvent extends Event {
  @field(() => Int, 'The phase.')
  phase!: number;

  @field(() => [CharacterRef], 'The children born in it.')
  newborn!: CharacterRef[];

  @field(() => [CharacterRef], 'Those born before.')
  elders!: CharacterRef[];
}

@event(
  PlanningClosed,
  'The plans were opened. Bidding follows if there is a contest, and otherwise spending.',
)
export class FatePlanningClosedEvent extends Event {
  @field(() => Int, 'The phase.')
  phase!: number;

  @field(() => [FatePlan], "Every living child's.")
  plans!: FatePlan[];

  @field(() => [FateContestRecord], 'The parents whom two or more want.')
  contests!: FateContestRecord[];
}

@event(BiddingClosed, 'The contests were decided, and spending opened.')
export class FateBiddingClosedEvent extends Event {
  @field(() => Int, 'The phase.')
  phase!: number;

  @field(() => [FateContestRecord], 'The winners and the open backers.')
  contests!: FateContestRecord[];
}

@event(BidsCounted, 'How the slips added up. For the GM.')
export class FateBidsCountedEvent extends Event {
  @field(() => Int, 'The phase.')
  phase!: number;

  @field(() => [FateStanding], 'One for each contestant.')
  standings!: FateStanding[];
}

@event(
  BudgetIssued,
  'A child has points to place. For the owner and the GM, and whoever directs if sheets are open.',
)
export class FateBudgetIssuedEvent extends Event {
  @field(() => Int, 'The phase.')
  phase!: number;

  @field(() => CharacterRef, 'The child.')
  character!: CharacterRef;

  @field(() => FatePoints, 'Their points.')
  budget!: FatePoints;
}

@event(PhaseCommitted, 'A phase was written onto every sheet.')
export class FatePhaseCommittedEvent extends Event {
  @field(() => Int, 'The phase.')
  phase!: number;

  @field(() => [FateChapter], 'What the table saw happen to each living child.')
  chapters!: FateChapter[];
}

@event(
  SkillsGained,
  "A child's skills rose, in a phase or an advancement. For the owner and the GM, where sheets are not open.",
)
export class FateSkillsGainedEvent extends Event {
  @field(() => CharacterRef, 'The child.')
  character!: CharacterRef;

  @field(() => [FateSkillGain], 'The skills that rose.')
  gainedSkills!: FateSkillGain[];
}

@event(TiesHidden, "A secret gift changed the giver's ties. For the owner and the GM.")
export class FateTiesHiddenEvent extends Event {
  @field(() => Int, 'The phase.')
  phase!: number;

  @field(() => CharacterRef, 'The giver.')
  character!: CharacterRef;

  @field(() => [FateTieChange], 'The dots that they alone gained.')
  tieChanges!: FateTieChange[];
}

@event(GenerationFinished, 'The last phase is over, and play can begin.')
export class FateGenerationFinishedEvent extends Event {
  @field(() => [CharacterRef], 'The family.')
  children!: CharacterRef[];
}
