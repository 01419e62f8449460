import { CharacterRef, Event, event, field, mutation, query, Roll } from '../../../../platform/graphql';
import { checkQuery, openChecks } from '../../services/play/queries';
import { checkAnswer, checkRoll, exchangeRoll } from '../../services/play/roll-commands';
import { checkAccept, checkSettle, RollAccepted } from '../../services/play/settle-commands';
import { CheckSettled, CheckShown } from '../../services/play/settling';
import { CheckAnswered, CheckRolled, RolledUnseen } from '../../services/play/throwing';
import { FateCheck, FateCheckPayload } from './check-types';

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
    returns: () => FateCheck,
    nullable: true,
  }),
  query(openChecks, {
    description: 'The FATE checks that are not yet final, oldest first.',
    returns: () => [FateCheck],
  }),
  mutation(checkRoll, {
    description:
      'Rolls a check. It can be improved until the character rolls again. ASK_THE_GM, CHECK_PENDING, TAKEN_OUT, INVALID_DICE.',
    payload,
  }),
  mutation(exchangeRoll, {
    description:
      'Attacks an opponent, which begins an exchange of a fight. The wound lands once both sides accept, or the GM settles it. NOT_FIGHTING, HAS_ACTED, CHECK_PENDING, TAKEN_OUT, INVALID_DICE.',
    payload,
  }),
  mutation(checkAnswer, {
    description:
      'Rolls for the opponent: to resist a check, or to defend, dodge or hit back in a fight. NO_OPEN_CHECK, CHECK_PENDING, TAKEN_OUT, INVALID_DICE.',
    payload,
  }),
  mutation(checkAccept, {
    description: 'Stands on the latest roll. The check is final once everyone in it stands. NO_OPEN_CHECK.',
    payload,
  }),
  mutation(checkSettle, {
    description: 'Makes a check final as it stands, or calls off an unanswered one. GM only. NO_OPEN_CHECK.',
    payload,
  }),
];
