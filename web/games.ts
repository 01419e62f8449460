import type { InputOf } from 'rulekeeper/client';
import { century } from './century';
import { fate } from './fate';
import { plain } from './plain';
import type { GameScreens } from './table/game';

export type Game = InputOf<'campaignCreate'>['game'];

const GAMES: Record<Game, GameScreens> = { TWENTIETH_CENTURY: century, FATE_CHILDREN: fate };

/** A server may referee a game that has no screens of its own. */
export const screensOf = (game: string): GameScreens =>
  (GAMES as Partial<Record<string, GameScreens>>)[game] ?? plain;
