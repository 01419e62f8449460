import type { Offer } from '../forms';
import type { Game } from '../game';
import type { Picture } from '../secrets/picture';
import { diceActions } from './dice';
import { noteActions } from './notes';
import { seatActions } from './seats';
import { storyActions } from './story';

// The actions of every game.

export { commonCharacterActions } from './characters';

export const commonCampaignActions = (game: Game, picture: Picture): Offer[] => [
  ...storyActions(game, picture),
  ...diceActions(picture),
  ...noteActions(game, picture),
  ...seatActions(picture),
];
