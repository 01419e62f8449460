import { ID, Int } from 'type-graphql';
import {
  args,
  CharacterRef,
  defaulted,
  Event,
  event,
  field,
  input,
  mutation,
  optional,
  query,
  Roll,
  RollVisibility,
} from '../../../../platform/graphql';
import { checkAnswer, checkRoll, exchangeRoll } from '../../services/play/roll-commands';
import { checkAccept, checkSettle, RollAccepted } from '../../services/play/settle-commands';
import { CheckSettled, CheckShown } from '../../services/play/settling';
import { CheckAnswered, CheckRolled, RolledUnseen } from '../../services/play/throwing';
import { checkQuery, openChecks } from '../../services/play/queries';
import { FateCheck, FateCheckPayload } from './check-types';

@input('What any FATE roll can be given.')
abstract class DiceInput {
  @defaulted(() => Int, 0, 'For the situation, from -100 to 100. GM only.')
  modifier!: number;

  @optional(
    () => [Int],
    'Four real Fudge dice, typed in as -1, 0 or 1. A player may give them only if the campaign allows it.',
  )
  faces?: number[] | null;

  @optional(
    () => RollVisibility,
    'Who sees the dice. On the roll that begins a check, PRIVATE or BLIND makes the whole check secret, and its answer follows. A masked or hidden NPC rolls blind unless this is given.',
  )
  visibility?: keyof typeof RollVisibility | null;

  @optional(
    () => Boolean,
    'In a fight: true to dodge, which wounds nobody, and false to attack. Left out, only Athletics dodges.',
  )
  dodge?: boolean | null;
}

@input('Who a roll is against.')
class FateOpponentInput extends DiceInput {
  @field(() => ID, 'The opponent.')
  characterId!: string;

  @optional(
    () => String,
    'What they answer with, which rolls their dice too. Only the GM or their own player may give it. Left out, the check waits for fateCheckAnswer.',
  )
  skill?: string | null;
}

@input('What begins any FATE check.')
abstract class OpeningInput extends DiceInput {
  @field(() => ID, 'Who rolls.')
  characterId!: string;

  @field(
    () => String,
    'Any skill, or the style of one, such as boxing. One that they never bought is Average.',
  )
  skill!: string;

  @defaulted(() => Boolean, false, 'Adds age steps, on both sides.')
  ageMatters!: boolean;

  @defaulted(() => Boolean, false, 'Settles it as the dice fall, with no chance to improve them. GM only.')
  final!: boolean;
}

@input('A check against a difficulty, against an opponent, or just to see how well it goes.')
class FateCheckRollInput extends OpeningInput {
  @optional(() => Int, 'The rank to reach: 0 is Average, 4 Superb.')
  difficulty?: number | null;

  @optional(() => FateOpponentInput, 'In place of a difficulty.')
  opponent?: FateOpponentInput | null;
}

@input('One exchange of a fight.')
class FateExchangeRollInput extends OpeningInput {
  @field(() => FateOpponentInput, 'Who they fight.')
  opponent!: FateOpponentInput;
}

@input("The opponent's half of a check.")
class FateCheckAnswerInput extends DiceInput {
  @field(() => ID, 'The unanswered check.')
  checkId!: string;

  @field(() => String, 'The skill that they answer with.')
  skill!: string;
}

@input('A character who is content with their latest roll.')
class FateCheckAcceptInput {
  @field(() => ID, 'Who stands.')
  characterId!: string;
}

@input('A check to make final.')
class FateCheckSettleInput {
  @field(() => ID, 'The check.')
  checkId!: string;
}

@args()
class CheckArgs {
  @field(() => ID, "The check's id.")
  id!: string;
}

@event(CheckRolled, 'A character began a check or an exchange.')
export class FateCheckRolledEvent extends Event {
  @field(() => CharacterRef, 'Who rolled.')
  character!: CharacterRef;

  @field(() => Roll, 'The dice and all that was added.')
  roll!: Roll;

  @field(() => FateCheck, 'The check as it then stood.')
  check!: FateCheck;
}

@event(CheckAnswered, 'An opponent rolled their half of a check or an exchange.')
export class FateCheckAnsweredEvent extends FateCheckRolledEvent {}

@event(RollAccepted, 'A character stood on their roll, and the other side has yet to.')
export class FateCheckAcceptedEvent extends Event {
  @field(() => CharacterRef, 'Whose roll it is.')
  character!: CharacterRef;

  @field(() => FateCheck, 'The check as it then stood.')
  check!: FateCheck;
}

@event(
  CheckSettled,
  'A check was made final. One that is merely left behind becomes final without this event.',
)
export class FateCheckSettledEvent extends Event {
  @field(() => FateCheck, 'The check as it then stood.')
  check!: FateCheck;
}

@event(
  RolledUnseen,
  'A character rolled in private or blind, in a check that more seats know of than may see the dice.',
)
export class FateCheckRolledUnseenEvent extends FateCheckAcceptedEvent {}

@event(CheckShown, 'How a check stands, for those who may see more of it than another event could show.')
export class FateCheckShownEvent extends FateCheckSettledEvent {}

const payload = FateCheckPayload;

export const checkResolvers = [
  query(checkQuery, {
    description: 'One FATE check, open or final.',
    args: CheckArgs,
    returns: () => FateCheck,
    nullable: true,
  }),
  query(openChecks, {
    description: 'The FATE checks that are not yet final, oldest first.',
    returns: () => [FateCheck],
  }),
  mutation(checkRoll, {
    description:
      'Rolls a check. It can be improved until the character rolls again. CHECK_PENDING, TAKEN_OUT, INVALID_DICE.',
    input: FateCheckRollInput,
    payload,
  }),
  mutation(exchangeRoll, {
    description:
      'Attacks an opponent, which begins an exchange of a fight. The wound lands once both sides accept, or the GM settles it. CHECK_PENDING, TAKEN_OUT, INVALID_DICE.',
    input: FateExchangeRollInput,
    payload,
  }),
  mutation(checkAnswer, {
    description:
      'Rolls for the opponent: to resist a check, or to defend, dodge or hit back in a fight. NO_OPEN_CHECK, CHECK_PENDING, TAKEN_OUT, INVALID_DICE.',
    input: FateCheckAnswerInput,
    payload,
  }),
  mutation(checkAccept, {
    description: 'Stands on the latest roll. The check is final once everyone in it stands. NO_OPEN_CHECK.',
    input: FateCheckAcceptInput,
    payload,
  }),
  mutation(checkSettle, {
    description: 'Makes a check final as it stands, or calls off an unanswered one. GM only. NO_OPEN_CHECK.',
    input: FateCheckSettleInput,
    payload,
  }),
];
