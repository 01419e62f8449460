import { defineRefusals } from '../../../kernel/rules/refusals';

export const REFUSALS = defineRefusals({
  INVALID_AGE: 'A child is from 6 to 18 years old in 1939.',
  WRONG_STAGE: 'The command belongs to another stage of generation.',
  NOT_BORN: 'The child is born, or enters, in a later phase.',
  NOT_ENOUGH_POTENTIAL: 'The plan costs more Experience than the child has Potential.',
  BIRTH_PHASE: 'Only aspects can be bought in the phase of birth.',
  TRAINER_NOT_ELIGIBLE: 'The sibling is not enough older, or not far enough ahead in the skill.',
  INVALID_BID: 'A contestant bids 1, 2 or 3, and nobody else bids.',
  INVALID_GIFT: 'The gift goes to the wrong child, or is more than the giver can spare.',
  PYRAMID_DEAD_END:
    'After these directed points, or with so few points, no spending could balance the pyramid.',
  PYRAMID_UNBALANCED: 'A rung has too few skills to hold up the one above it.',
  POINTS_MISMATCH: 'The ranks do not add up to the points that there are to place.',
  SKILL_LOCKED: 'The child is too young for the skill.',
  SKILL_CAP: 'The skill would pass Superb.',
  STYLE_REQUIRED: 'The first rank of Unarmed came without a style.',
  CONTEST_DISTURBED: 'Changing this one plan would upset a contest for a parent, or start one.',
  NO_ADVANCEMENT: 'The child has no advancement under way.',
  STILL_WAITING: 'Someone else has to act first.',
  TIE_UNRESOLVED: 'A contest is tied on points and on Connection, and the GM has not picked one winner.',
});
