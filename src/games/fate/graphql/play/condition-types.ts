import { Int } from 'type-graphql';
import { enumOf, field, object } from '../../../../platform/graphql';
import type { AspectBoxes, Condition } from '../../services/play/condition-document';
import type { Wound, WoundTrack } from '../../services/play/wound-track';

export const FateWound = enumOf<Wound>(
  'FateWound',
  'How badly a hit tells. A full row passes it to the next.',
  {
    SCRATCHED: 'A margin of 0. It leaves no mark.',
    CLIPPED: 'A margin of 1: -1 on the next roll.',
    HURT: 'A margin of 2 to 4: -1 for the scene.',
    INJURED: 'A margin of 5 or 6: -1 for each box, until healed.',
    TAKEN_OUT: 'A margin of 7 or more: out of action for the scene.',
  },
);

@object('The wounds that a character carries.')
export class FateWoundTrack implements WoundTrack {
  @field(() => Int, 'Marked Clipped boxes, of 2.')
  clipped!: number;

  @field(() => Int, 'Marked Hurt boxes, of 2.')
  hurt!: number;

  @field(() => Int, 'Marked Injured boxes, of 2.')
  injured!: number;

  @field(() => Boolean, 'True while they are out of action.')
  takenOut!: boolean;

  @field(() => Boolean, 'True if they have been Clipped since their last roll, so that the next is at -1.')
  offBalance!: boolean;
}

@object('How much use is left in an aspect before the next refresh.')
class FateAspectBoxes implements AspectBoxes {
  @field(() => String, "The aspect's key.")
  key!: string;

  @field(() => String, 'The aspect in full: Rivalry with Edmund.')
  title!: string;

  @field(() => Int, 'One for each level.')
  boxes!: number;

  @field(() => Int, 'Those that are used. Only the owner and the GM see those that were ticked secretly.')
  ticked!: number;
}

@object('How a character stands in play.')
export class FateCondition extends FateWoundTrack implements Condition {
  @field(() => Int, 'What wounds add to their next roll: 0 or less.')
  penalty!: number;

  @field(() => [FateAspectBoxes], 'For each aspect that you may see.')
  aspectBoxes!: AspectBoxes[];
}
