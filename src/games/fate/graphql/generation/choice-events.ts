import { Int, ObjectType } from 'type-graphql';
import { CharacterRef, Event, event, field, optional } from '../../../../platform/graphql';
import {
  DirectionSealed,
  GiftOffered,
  PlanRevised,
  PlanSealed,
  PlanSubmitted,
  SkillsDirected,
  SkillsSpent,
  SlipSealed,
  SlipSubmitted,
  SpendingSealed,
  type Source,
} from '../../services/generation/events';
import { FateChosenStance, FatePlan, FateRaise, FateSlip } from './choices';
import { FateChoiceSource } from './enums';

@ObjectType({ simpleResolvers: true })
export abstract class OfChild extends Event {
  @field(() => Int, 'The phase.') phase!: number;

  @field(() => CharacterRef, 'The child whose choice it is.') character!: CharacterRef;
}

@ObjectType({ simpleResolvers: true })
abstract class HandedIn extends OfChild {
  @field(() => Boolean, 'True if a deadline did it for them.') atDeadline!: boolean;
}

@ObjectType({ simpleResolvers: true })
abstract class Contents extends OfChild {
  @field(() => FateChoiceSource, 'Where it came from.') madeBy!: Source;
}

@event(PlanSubmitted, 'A plan was handed in. It does not say what is in it.')
export class FatePlanSubmittedEvent extends HandedIn {}

@event(SlipSubmitted, 'A slip was handed in. It does not say what is on it.')
export class FateSlipSubmittedEvent extends HandedIn {}

@event(SkillsDirected, 'Directed points were placed. It does not say how many or where.')
export class FateSkillsDirectedEvent extends HandedIn {}

@event(SkillsSpent, 'A spending was handed in. It does not say what is in it.')
export class FateSkillsSpentEvent extends HandedIn {}

@event(PlanSealed, 'What a plan says. For the owner and the GM.')
export class FatePlanSealedEvent extends Contents {
  @field(() => FatePlan, 'The plan.')
  plan!: FatePlan;

  @field(() => [String], 'Trouble that it will run into, such as a sibling with nothing to teach.')
  warnings!: string[];
}

@event(SlipSealed, 'What a slip says. For the owner and the GM.')
export class FateSlipSealedEvent extends Contents {
  @field(() => FateSlip, 'The slip.')
  slip!: FateSlip;

  @optional(
    () => Boolean,
    'True if it has a secret gift, which open sheets will give away. Null in older events.',
  )
  giftShows!: boolean | null;
}

@event(DirectionSealed, 'Where directed points went. For the owner, whoever directs, and the GM.')
export class FateDirectionSealedEvent extends Contents {
  @field(() => [FateRaise], 'The points.')
  raises!: FateRaise[];
}

@event(
  SpendingSealed,
  "Where a player's points went. For the owner and the GM, and whoever directs if sheets are open.",
)
export class FateSpendingSealedEvent extends Contents {
  @field(() => [FateRaise], 'The points.')
  raises!: FateRaise[];

  @field(() => [FateChosenStance], 'The stances chosen.')
  stances!: FateChosenStance[];
}

@event(
  GiftOffered,
  "An open gift to a bid was made, changed or taken back. For both children's players and the GM.",
)
export class FateGiftOfferedEvent extends OfChild {
  @field(() => CharacterRef, 'The contestant.')
  recipient!: CharacterRef;

  @field(() => Int, 'All that is given to them openly. 0 if the gift was taken back.')
  giftPoints!: number;
}

@event(
  PlanRevised,
  'A child made a new plan after planning closed, or changed the purchases of a spending that was sent back.',
)
export class FatePlanRevisedEvent extends OfChild {
  @field(() => FatePlan, 'The new plan.')
  plan!: FatePlan;
}
