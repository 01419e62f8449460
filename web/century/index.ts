import type { GameScreens } from '../table/game';

const Nothing = () => null;

export const century: GameScreens = {
  title: 'The Twentieth Century',
  pitch: 'Flappers, hobos and tycoons in two-fisted pulp adventure.',
  theme: 'century',
  Play: Nothing,
  Stage: Nothing,
  Sheet: Nothing,
  NewCharacters: Nothing,
  Settings: Nothing,
};
