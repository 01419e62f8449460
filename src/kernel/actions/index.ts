import type { Offer } from '../forms';
import type { Game } from '../game';
import type { Picture } from '../secrets/picture';
import { tallyActions } from '../tallies/actions';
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
  ...tallyActions(game, picture),
  ...seatActions(picture),
];
