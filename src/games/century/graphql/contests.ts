import { Int } from 'type-graphql';
import {
  CharacterRef,
  event,
  Event,
  field,
  mutation,
  object,
  optional,
  Payload,
  Roll,
} from '../../../platform/graphql';
import { type Stat } from '../content/stats';
import { contestRoll, ContestRolled } from '../services/contests';
import { CenturyStat } from './enums';

@object("One character's roll in a contest.")
class CenturyContestant {
  @field(() => CharacterRef, 'Who rolled.')
  character!: CharacterRef;

  @field(() => CenturyStat, 'The stat that they added.')
  stat!: Stat;

  @optional(() => Roll, 'The dice and all that was added. Null if they are masked from you.')
  roll!: Roll | null;

  @field(() => Int, 'Their total.')
  total!: number;
}

@object('Two characters who rolled against each other.')
class CenturyContest {
  @field(() => [CenturyContestant], 'The challenger, then the opponent.')
  contestants!: CenturyContestant[];

  @optional(() => CharacterRef, 'Who had the higher total. Null on a tie.')
  winner!: CharacterRef | null;

  @field(() => Int, 'The cash that they played for.')
  stakeCents!: number;
}

@object('The result of a contest.')
class CenturyContestPayload extends Payload {
  @optional(() => CenturyContest, 'How it went.')
  contest!: CenturyContest | null;
}

@event(ContestRolled, 'Two characters rolled against each other.')
export class CenturyContestRolledEvent extends Event {
  @field(() => CenturyContest, 'How it went.')
  contest!: CenturyContest;
}

export const contestResolvers = [
  mutation(contestRoll, {
    description:
      'Rolls two characters against each other, for a stake in cash or for none. A player must ask the GM. ASK_THE_GM, INSUFFICIENT_FUNDS, KNOCKED_OUT, LUCK_UNAVAILABLE.',
    payload: CenturyContestPayload,
  }),
];
