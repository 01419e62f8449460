import { type CharacterRef, refTo, VISIBILITIES, type Visibility } from '../campaign/characters';
import { defineCommand } from '../referee/command';
import { hookedGame } from './hooks';
import { defineEvent } from '../campaign/journal';
import { ended } from '../text/phrases';
import { INVALID_INPUT } from '../rules/refusals';
import { about, commandInput, id, oneOf } from '../input/shapes';
import type { Turn } from '../referee/turn';
import { keepOldNotesApart } from '../story/old-notes';
import { sheetAfter } from './characters';

export const CharacterRevealed = defineEvent<{
  character: CharacterRef;
  visibility: Visibility;
  formerVisibility: Visibility;
  description: string | null;
}>('character.revealed', ({ character, formerVisibility, description }) => {
  if (formerVisibility === 'MASKED') return `${character.name}'s sheet is now open to the table.`;
  return `${character.name} enters the story.${description === null ? '' : ` ${ended(description)}`}`;
});

export const CharacterConcealed = defineEvent<{ character: CharacterRef; visibility: Visibility }>(
  'character.concealed',
  ({ character, visibility }) =>
    visibility === 'HIDDEN'
      ? `${character.name} leaves the scene.`
      : `${character.name}'s sheet is now closed to the table.`,
  { bookkeeping: true },
);

const isMoreOpen = (a: Visibility, b: Visibility) => VISIBILITIES.indexOf(a) < VISIBILITIES.indexOf(b);

/** Opens a character up to the table, if they are not that open already. Do it before any event that names them. */
export function revealCharacter(turn: Turn, characterId: string, visibility: Visibility = 'OPEN'): void {
  const { characters } = turn.game;
  const former = turn.state.require(characters, characterId);
  if (!isMoreOpen(visibility, former.visibility)) return;
  if (former.visibility === 'HIDDEN') keepOldNotesApart(turn, characterId);
  const character = turn.update(characters, characterId, { visibility });
  turn.announce(CharacterRevealed, {
    character: refTo(character),
    visibility,
    formerVisibility: former.visibility,
    description: former.description,
  });
}

export const characterVisibilitySet = defineCommand({
  name: 'characterVisibilitySet',
  by: 'GM',
  input: commandInput('How much the table may know of an NPC.', {
    characterId: about(id, 'NPC', 'The NPC.'),
    visibility: about(oneOf(VISIBILITIES, 'CharacterVisibility'), 'The table sees', 'What they become.', {
      labels: {
        OPEN: ['Their sheet', 'All but their secret items and aspects'],
        MASKED: ['Only their face', 'Their name, description and pronouns, and what they do in plain sight'],
        HIDDEN: ['Nothing', 'Players cannot tell that they exist'],
      },
    }),
  }),
  decide({ characterId, visibility }, scene) {
    const game = hookedGame(scene);
    const character = scene.find(game.characters, characterId, 'characterId');
    if (!character) return undefined;
    const { name } = character;
    const revealing = isMoreOpen(visibility, character.visibility);
    if (visibility === character.visibility) {
      scene.refuse(INVALID_INPUT(`${name} is already ${visibility.toLowerCase()}.`, { field: 'visibility' }));
    } else if (character.ownerId !== null) {
      const why = `${name} is a player's character, and only an NPC can be masked or hidden.`;
      scene.refuse(INVALID_INPUT(why, { field: 'characterId' }));
    } else if (!revealing) {
      game.checkConcealing?.(scene, character, visibility);
    }
    return (turn) => {
      if (revealing) {
        revealCharacter(turn, characterId, visibility);
      } else {
        turn.conceals();
        // First, so that those who knew the character hear that they have gone.
        turn.announce(CharacterConcealed, { character: refTo(character), visibility });
        turn.update(game.characters, characterId, { visibility });
      }
      return sheetAfter(turn, characterId);
    };
  },
});
