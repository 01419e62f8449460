import type { GameScreens } from '../table/game';
import { EVENT_FIELDS, outcomeOf } from './entries';
import { Settings } from './gm/settings';
import { FORM_LOOKS } from './looks';
import { NewCharacters } from './newcomer';
import { Play, Stage } from './play';
import { Sheet } from './sheet/sheet';

const ON_THE_PAGE = { playersRollChases: true, playersEnterEras: true };

export const century: GameScreens = {
  title: 'The Twentieth Century',
  pitch: 'Flappers, hobos and tycoons in two-fisted pulp adventure.',
  theme: 'century',
  setUp: {
    table: [{ mutation: 'centuryHouseRulesSet', input: ON_THE_PAGE }],
    post: [{ mutation: 'centuryHouseRulesSet', input: { ...ON_THE_PAGE, gmAllowsPurchases: true } }],
  },
  eventFields: EVENT_FIELDS,
  outcomeOf,
  quietRules: ['century.combat.chance', 'century.combat.chance-target'],
  forms: FORM_LOOKS,
  Play,
  Stage,
  Sheet,
  NewCharacters,
  Settings,
};
