import * as v from 'valibot';
import { SEEN_BY } from '../../../../kernel/forms/people';
import { about } from '../../../../kernel/input/described';
import { flag, id, inputType, int, list, maybe, name, or } from '../../../../kernel/input/shapes';
import { ADVANTAGE_HINT } from '../../content/explanations';
import { COMBAT_LIMITS } from '../../content/rules/combat';

// Fields that the inputs of fights and chases share.

export const encounterId = about(id, 'Fight', 'The fight.');

export const round = about(
  maybe(int()),
  'Round',
  'The round that you mean. It keeps a late request out of the next one.',
  { only: 'PROGRAMS' },
);

export const fighterEntries = { encounterId, characterId: about(id, 'Fighter', 'The fighter.') };

export const openSheets = about(
  flag(),
  "Show the table the NPCs' sheets",
  'Opens the sheets of the masked and hidden NPCs to the table. Otherwise they take part masked.',
  {
    hint: 'Otherwise the table sees only the names, moves, totals and hits of those who are masked or hidden.',
  },
);

export const someIds = v.pipe(list(id, COMBAT_LIMITS.fighters), v.minLength(1, 'must name someone'));

export const situationInput = inputType(
  'CenturySituationInput',
  "What the GM adds to a fighter's rolls, as for darkness or an ambush.",
  {
    modifier: about(
      or(int(-100, 100), 0),
      'Modifier',
      'Added to each roll but an insult, from -100 to 100.',
      { hint: 'Added to each roll but an insult.' },
    ),
    advantage: about(flag(), 'Give Advantage', 'Gives those rolls Advantage.', { hint: ADVANTAGE_HINT }),
    reason: about(maybe(name), 'Why', 'A label that the whole table reads on each roll, such as darkness.', {
      seenBy: SEEN_BY.table,
      hint: 'Such as: High ground. It shows on each roll.',
    }),
    thisRoundOnly: about(flag(), 'For this round only', 'Ends it with the round being declared.'),
  },
);
