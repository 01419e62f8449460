import type { InputOf } from 'rulekeeper/client';
import { century } from './century';
import { fate } from './fate';
import type { GameScreens } from './table/game';

export type Game = InputOf<'campaignCreate'>['game'];

export const GAMES: Record<Game, GameScreens> = { TWENTIETH_CENTURY: century, FATE_CHILDREN: fate };
