import { enumOf } from '../../../../platform/graphql';
import type { Action } from '../../services/combat/choice';
import type { Ending, Status } from '../../services/combat/encounter';
import type { Mode } from '../../services/combat/hits';
import type { Cause, ChoiceSource } from '../../services/combat/report';

const MODES = {
  ALL_OUT: 'An attack for 2 hits, or 1 against Defend. It also lands on a tie with another All-Out.',
  CAREFUL: 'An attack for 1 hit.',
  DEFEND: 'No attack. If the target Defends back, it comes to insults.',
};

export const CenturyMode = enumOf<Mode>('CenturyMode', 'One of the three ways to fight.', MODES);

export const CenturyAction = enumOf<Action>('CenturyAction', 'What a fighter does with a round.', {
  ...MODES,
  RANDOM:
    'For an NPC: a d6 picks one of the three modes as the round resolves, and dice pick the target if none is named.',
  TAKE_COVER: 'Rolls only if attacked, and then as though Defending.',
  FLEE: 'Like taking cover, and then out of the fight if still standing.',
  HELP: 'Helps an ally, with first aid if able. Attacks on the helper are unopposed.',
  OTHER: 'Uses an ability, works a machine or picks up a weapon. Attacks on them are unopposed.',
});

export const CenturyFighterStatus = enumOf<Status>(
  'CenturyFighterStatus',
  'Where someone stands in a fight.',
  {
    STANDING: 'Fighting, and expected to declare unless on autopilot.',
    KNOCKED_OUT: 'Down. They fight on if they wake before it is over.',
    FLED: 'Ran from it.',
    WITHDRAWN: 'Taken out of it by the GM, by giving chase or by retiring.',
  },
);

export const CenturyEnding = enumOf<Ending>('CenturyEnding', 'How a fight ended.', {
  ONE_SIDE_LEFT: 'Only one side still had anyone standing.',
  NOBODY_LEFT: 'Everyone was down or gone.',
  CALLED_OFF: 'The GM ended it.',
});

export const CenturyRoundCause = enumOf<Cause>('CenturyRoundCause', 'What made a round resolve.', {
  ALL_DECLARED: 'Everyone standing had declared.',
  DEADLINE: 'Its deadline passed.',
  GM: 'The GM called time.',
});

export const CenturyTurnSource = enumOf<ChoiceSource>(
  'CenturyTurnSource',
  "Where a fighter's action came from.",
  {
    DECLARATION: 'It was declared for this round.',
    STANDING_ORDER: 'Nothing was declared, so their standing order was played.',
    DEFAULT: 'Nothing was declared, so the announced default was played.',
    AUTOPILOT: 'The NPC is on autopilot, so their mode and target were drawn.',
  },
);
