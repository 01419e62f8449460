import { Int } from 'type-graphql';
import {
  CharacterRef,
  enumOf,
  Event,
  event,
  field,
  mutation,
  object,
  optional,
  query,
} from '../../../platform/graphql';
import {
  advancementApprove,
  advancementDirect,
  advancementReturn,
  advancementSubmit,
  advancementWithdraw,
  potentialAward,
} from '../services/advancement/commands';
import type { Step } from '../services/advancement/documents';
import {
  AdvancementApproved,
  AdvancementMoved,
  AdvancementSealed,
  AdvancementWithdrawn,
} from '../services/advancement/events';
import { advancements } from '../services/advancement/waiting';
import { PotentialAwarded } from '../services/potential';
import { FateCharacterPayload } from './character';
import { FatePlan, FatePoints, FateRaise, FateReturned } from './generation/choices';
import { FateAspectGain, FateSkillGain } from './generation/story';

const FateAdvancementStep = enumOf<Step>('FateAdvancementStep', 'Whose move it is in an advancement.', {
  DIRECTING: "The GM's, to place some of a trainer's points.",
  SPENDING: "The player's, to place the rest, or to place them again.",
  REVIEW: "The GM's, to approve it or send it back.",
});

@object(
  'Potential that a child is spending after generation. All but `character` and `step` are for their player and the GM.',
)
class FateAdvancement {
  @field(() => CharacterRef, 'The child.')
  character!: CharacterRef;

  @field(() => FateAdvancementStep, 'Whose move it is.')
  step!: Step;

  @optional(() => FatePlan, 'What they buy.')
  plan!: FatePlan | null;

  @optional(() => FatePoints, 'The skill points that it brings.')
  budget!: FatePoints | null;

  @optional(() => [FateRaise], "Where the GM has placed a trainer's points.")
  directedRaises!: FateRaise[] | null;

  @optional(() => [FateRaise], "Where the player's own points go. Null until they are placed.")
  raises!: FateRaise[] | null;

  @optional(() => String, 'Why it was sent back.')
  note!: string | null;

  @optional(() => FateReturned, 'What was sent back, until the points are placed again.')
  returned!: FateReturned | null;
}

@event(AdvancementWithdrawn, 'An advancement was dropped before it was approved.')
export class FateAdvancementWithdrawnEvent extends Event {
  @field(() => CharacterRef, 'The child.')
  character!: CharacterRef;
}

@event(
  PotentialAwarded,
  'The GM awarded Potential, or a latecomer was given what they had missed, or an amended age changed it.',
)
export class FatePotentialAwardedEvent extends FateAdvancementWithdrawnEvent {
  @field(() => Int, 'Above 0 was given, below 0 taken.')
  potentialChange!: number;

  @optional(() => Int, 'What they then had.')
  potential!: number | null;
}

@event(
  AdvancementMoved,
  'An advancement was handed in, directed or sent back. It does not say what is in it.',
)
export class FateAdvancementMovedEvent extends FateAdvancementWithdrawnEvent {
  @field(() => FateAdvancementStep, 'Whose move it then was.')
  advancementStep!: Step;
}

@event(AdvancementSealed, 'What an advancement says. For the player and the GM.')
export class FateAdvancementSealedEvent extends FateAdvancementWithdrawnEvent {
  @field(() => FatePlan, 'What they buy.')
  plan!: FatePlan;

  @optional(() => [FateRaise], "Where the GM has placed a trainer's points.")
  directedRaises!: FateRaise[] | null;

  @optional(() => [FateRaise], "Where the player's own points go.")
  ownRaises!: FateRaise[] | null;

  @optional(() => String, 'Why it was sent back, if it was.')
  returnNote!: string | null;
}

@event(AdvancementApproved, 'The GM approved an advancement, and the sheet changed.')
export class FateAdvancementApprovedEvent extends FateAdvancementWithdrawnEvent {
  @field(() => FatePlan, 'What they bought.')
  plan!: FatePlan;

  @optional(() => [FateSkillGain], 'The skills that rose. Null unless sheets were open.')
  skillGains!: FateSkillGain[] | null;

  @field(() => [FateAspectGain], 'The aspects and Connections that rose.')
  aspectGains!: FateAspectGain[];

  @optional(() => Int, 'The Potential that they have left. Null unless sheets were open.')
  potential!: number | null;
}

const payload = FateCharacterPayload;

export const advancementResolvers = [
  query(advancements, {
    description: 'The advancements that are under way, oldest first.',
    returns: () => [FateAdvancement],
  }),
  mutation(potentialAward, {
    description:
      'Awards Potential, the experience that a child grows by, after generation; GM only. WRONG_STAGE, NOT_ENOUGH_POTENTIAL.',
    payload,
  }),
  mutation(advancementSubmit, {
    description:
      'Spends Potential after generation to level up: learn skills, gain aspects or train, replacing any advancement under way. Nothing changes until the GM approves. WRONG_STAGE, NOT_ENOUGH_POTENTIAL, and those of fateSkillsSpend.',
    payload,
  }),
  mutation(advancementDirect, {
    description:
      "Places a trainer's points in an advancement, and clears the player's; GM only. NO_ADVANCEMENT, and those of fateSkillsDirect.",
    payload,
  }),
  mutation(advancementReturn, {
    description: 'Sends an advancement back with a note; GM only. NO_ADVANCEMENT.',
    payload,
  }),
  mutation(advancementWithdraw, {
    description: 'Drops an advancement, at no cost. NO_ADVANCEMENT.',
    payload,
  }),
  mutation(advancementApprove, {
    description: 'Writes an advancement onto the sheet; GM only. NO_ADVANCEMENT, STILL_WAITING.',
    payload,
  }),
];
