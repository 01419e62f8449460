import type { GameScreens } from '../table/game';

const Nothing = () => null;

export const fate: GameScreens = {
  title: 'FATE children',
  pitch: 'Grow up as brothers and sisters in Britain, and face 1939 together.',
  theme: 'fate',
  Play: Nothing,
  Stage: Nothing,
  Sheet: Nothing,
  NewCharacters: Nothing,
  Settings: Nothing,
};
