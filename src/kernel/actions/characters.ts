import { type Character, VISIBILITIES } from '../campaign/characters';
import { canPlay } from '../campaign/seats';
import {
  characterDescribe,
  characterReassign,
  characterRename,
  characterRestore,
} from '../commands/characters';
import { characterLend, characterRecall } from '../commands/lending';
import { characterVisibilitySet } from '../commands/visibility';
import { type Offer, offer, readersOf, seatChoices } from '../forms';
import type { Game } from '../game';
import type { Picture } from '../secrets/picture';
import type { Seen } from '../secrets/veil';
import { nameAudience } from '../secrets/visibility';

const group = 'Character';

function npcActions(picture: Picture, npc: Seen<Character>): Offer[] {
  const given = { characterId: npc.id };
  const visibility = offer(characterVisibilitySet, {
    label: npc.visibility === 'OPEN' ? 'Mask or hide' : 'Reveal or hide',
    group,
    hint: 'Sets how much the table knows of them. What was secret in the log stays so.',
    given,
    occasion: npc.visibility,
    ask(form) {
      const chosen = form.ask('visibility', {
        among: VISIBILITIES.filter((each) => each !== npc.visibility),
      });
      if (chosen === 'OPEN') form.confirm(`Everyone will read ${npc.name}'s sheet. Go on?`);
      if (chosen === 'MASKED' && npc.visibility === 'HIDDEN') {
        form.confirm(`Everyone will read the name “${npc.name}”, and their description. Go on?`);
      }
    },
  });
  const lend = offer(characterLend, {
    label: 'Lend to a player',
    group,
    hint: 'The player runs this NPC until you take them back.',
    given,
    ask: (form) =>
      form.ask('seatId', {
        choices: seatChoices(picture, ({ id, role }) => role === 'PLAYER' && id !== npc.lentToId),
      }),
  });
  const recall = offer(characterRecall, {
    label: 'Take back from their player',
    group,
    hint: 'You run this NPC again, and the player no longer reads their secrets.',
    given,
  });
  return [visibility, lend, ...(npc.lentToId === null ? [] : [recall])];
}

export function commonCharacterActions(_: Game, picture: Picture, character: Seen<Character>): Offer[] {
  const given = { characterId: character.id };
  if (character.retired) {
    const hint = 'They return with their sheet as they left it.';
    return [offer(characterRestore, { label: 'Bring back into play', group, hint, given })];
  }
  const seenBy = () => readersOf(picture, nameAudience(character));
  const reassign = offer(characterReassign, {
    label: 'Give to another player',
    group,
    hint: 'For when a player leaves, or two swap characters.',
    given,
    ask: (form) =>
      form.ask('ownerId', {
        choices: seatChoices(picture, (seat) => canPlay(seat) && seat.id !== character.ownerId),
      }),
  });
  return [
    offer(characterRename, {
      label: 'Rename',
      group,
      hint: 'The log keeps the old name where it was used.',
      given,
      ask: (form) => form.ask('name', { default: character.name, seenBy: seenBy() }),
    }),
    offer(characterDescribe, {
      label: 'Describe',
      group,
      hint: 'How they seem to those who meet them. It changes no roll.',
      given,
      ask(form) {
        form.set(
          'description',
          form.ask('description', { default: character.description, seenBy: seenBy() }),
        );
        form.set('pronouns', form.ask('pronouns', { default: character.pronouns, seenBy: seenBy() }));
      },
    }),
    ...(character.ownerId === null ? npcActions(picture, character) : [reassign]),
  ];
}
