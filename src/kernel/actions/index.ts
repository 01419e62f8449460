import type { Character } from '../campaign/characters';
import { characterRename } from '../commands/characters';
import { type Offer, offer } from '../forms';
import type { Game } from '../game';
import type { Picture } from '../secrets/picture';
import type { Seen } from '../secrets/veil';

// The actions of every game.

export const commonCharacterActions = (_: Game, __: Picture, character: Seen<Character>): Offer[] => [
  offer(characterRename, {
    label: 'Rename',
    group: 'Character',
    given: { characterId: character.id },
    ask: (form) => form.ask('name', { default: character.name }),
  }),
];

export const commonCampaignActions = (_: Game, __: Picture): Offer[] => [];
