import { defineRefusals } from '../../../../kernel/rules/refusals';

export const PLAY_REFUSALS = defineRefusals({
  TAKEN_OUT: 'The character is out of action until the scene ends or the GM heals them.',
  CHECK_PENDING: 'The character has an unanswered challenge or an unsettled exchange to finish first.',
  NO_OPEN_CHECK: 'There is no roll that can still be changed, or no challenge left to answer.',
  UNKNOWN_ASPECT: 'The sheet has no such aspect, or has several by that name.',
  NO_BOX_LEFT: 'Every box of the aspect is ticked until the next refresh.',
  SECRET_ASPECT: 'Using the aspect openly would give a secret away.',
  NO_DIE_TO_TURN: 'All four dice already show +1.',
  NOT_ENOUGH_FATE_POINTS: 'The character cannot pay that many fate points.',
  FATE_POINT_SPENT: 'The character has already spent fate points on this roll.',
  INVOCATION_PENDING: "The character has yet to answer the GM's last invocation.",
  NO_INVOCATION: 'The GM has no invocation waiting for the character.',
  NOT_FIGHTING: 'The character is not in the fight, or the fight is over.',
  ALREADY_FIGHTING: 'The character is already in a fight of many.',
  HAS_ACTED: 'The fighter has already begun an exchange or passed in this round.',
  SAME_SIDE: 'A warning: the two fighters are on the same side.',
  NOT_WOUNDED: 'The character has no such wound to heal.',
});
