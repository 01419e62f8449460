import { ID, Int } from 'type-graphql';
import {
  CharacterRef,
  enumOf,
  field,
  Modifier,
  object,
  optional,
  Payload,
} from '../../../../platform/graphql';
import type { CheckView, SideView } from '../../services/play/check-view';
import type { Degree, Result } from '../../services/play/roll-arithmetic';
import { FateWound } from './condition-types';

const FateCheckStatus = enumOf<CheckView['status']>('FateCheckStatus', 'How far along a check is.', {
  UNANSWERED: 'The opponent has yet to roll.',
  OPEN: 'The dice are down, and aspects and fate points can still change the result.',
  FINAL: 'Nothing can change it, and any wound has landed.',
});

const FateOutcome = enumOf<Result['outcome']>('FateOutcome', 'How a check went for whoever began it.', {
  SUCCESS: 'They reached the difficulty, or beat the opponent.',
  TIE: 'They drew level with the opponent.',
  FAILURE: 'They fell short.',
});

const FateDegree = enumOf<Degree>('FateDegree', 'How well something was done.', {
  MINIMAL: 'A margin of 0.',
  COMPETENT: 'A margin of 1.',
  SOLID: '2 over a difficulty, or 2 to 4 over an opponent.',
  SIGNIFICANT: '3 over a difficulty, or 5 or 6 over an opponent.',
  PERFECTION: '4 or more over a difficulty, or 7 or more over an opponent.',
});

@object('What a check comes to.')
export class FateCheckResult implements Result {
  @field(() => FateOutcome, 'How it went for whoever began it.')
  outcome!: Result['outcome'];

  @field(() => Int, "Their total less the difficulty, or less the opponent's total.")
  margin!: number;

  @optional(() => FateDegree, 'How well the winner did. Null for falling short of a difficulty.')
  degree!: Result['degree'];

  @optional(
    () => FateWound,
    'In an exchange, what the loser suffers, allowing for rows that are full. Null if the winner dodged.',
  )
  wound!: Result['wound'];
}

@object("One character's roll in a check, with every improvement so far.")
class FateCheckSide implements SideView {
  @field(() => CharacterRef, 'Who rolled.')
  character!: CharacterRef;

  @field(() => String, 'The skill that they used.')
  skill!: string;

  @field(() => [Int], 'The four dice as they now lie.')
  faces!: number[];

  @field(() => [Modifier], 'All that is added.')
  modifiers!: Modifier[];

  @field(() => Int, 'The dice plus the modifiers.')
  total!: number;

  @field(() => String, 'That total on the ladder.')
  label!: string;

  @field(
    () => Boolean,
    'True if they have accepted the roll, or gone on to another, while the check was open.',
  )
  stands!: boolean;

  @field(() => Boolean, 'True if they only dodge in an exchange, so that winning it wounds nobody.')
  dodge!: boolean;

  @field(() => Boolean, 'True if it was rolled in private or blind, so the table has not seen it.')
  secret!: boolean;

  @optional(() => [String], 'The aspects that were openly invoked on it. Null in older events.')
  invokedAspects!: string[];

  @optional(() => Boolean, 'True if an aspect was invoked on it secretly. Null in older events.')
  invokedSecretly!: boolean;
}

@object('A check, or one exchange of a fight.')
export class FateCheck implements CheckView {
  @field(() => ID, 'Names it when it is answered or settled.')
  id!: string;

  @field(() => FateCheckStatus, 'How far along it is.')
  status!: CheckView['status'];

  @optional(() => Int, 'The rank to reach, if one was set and you may know it.')
  difficulty!: number | null;

  @optional(() => CharacterRef, 'Who began it. Null only in older events, where it is the first of `sides`.')
  challenger!: CharacterRef;

  @field(() => Boolean, 'True if the table does not know of this check.')
  secret!: boolean;

  @optional(() => CharacterRef, 'Who it is against, if anyone.')
  opponent!: CharacterRef | null;

  @field(() => Boolean, 'True if it is part of a fight, so that the loser is wounded.')
  exchange!: boolean;

  @field(() => Boolean, 'Whether age steps are added.')
  ageMatters!: boolean;

  @field(
    () => [FateCheckSide],
    'The rolls that you may see: that of whoever began it, and then that of the opponent.',
  )
  sides!: SideView[];

  @field(() => [CharacterRef], 'Those who have rolled in private or blind, where you may not see.')
  unseen!: CharacterRef[];

  @optional(
    () => FateCheckResult,
    'As things stand. Null without a difficulty or an answer to measure it against, or while a roll or the terms are unseen.',
  )
  result!: Result | null;

  @optional(
    () => FateOutcome,
    'As in `result`, and known even where the terms are concealed. Null in older events.',
  )
  outcome!: Result['outcome'] | null;

  @field(() => Boolean, 'True if only the GM knows its difficulty, and what was added for the situation.')
  termsConcealed!: boolean;

  @optional(() => ID, 'The fight of many that it is an exchange of.')
  fightId!: string | null;

  @optional(() => ID, "The same for all the checks that face one roll of their opponent's.")
  groupId!: string | null;
}

@object('The result of a command about a FATE check.')
export class FateCheckPayload extends Payload {
  @optional(() => FateCheck, 'The check afterwards. The rolls themselves are in `events`.')
  check!: FateCheck | null;
}
