import type { GameScreens } from '../table/game';
import { EVENT_FIELDS, outcomeOf } from './entries';
import { HouseRules } from './gm/house-rules';
import { NewCharacters } from './making/new-characters';
import { Play, Stage } from './play';
import { Sheet } from './sheet/sheet';

export const century: GameScreens = {
  title: 'The Twentieth Century',
  pitch: 'Flappers, hobos and tycoons in two-fisted pulp adventure.',
  theme: 'century',
  setUp: { mutation: 'centuryHouseRulesSet', input: { playersRollChases: true, playersEnterEras: true } },
  eventFields: EVENT_FIELDS,
  outcomeOf,
  Play,
  Stage,
  Sheet,
  NewCharacters,
  Settings: HouseRules,
};
