import { type CharacterRef, refTo } from '../campaign/characters';
import { defineCommand } from '../referee/command';
import { hookedGame } from './hooks';
import { defineEvent } from '../campaign/journal';
import { ended } from '../text/phrases';
import { INVALID_INPUT } from '../rules/refusals';
import { type Seat, Seats } from '../campaign/seats';
import { about, commandInput, id } from '../input/shapes';
import { sheetAfter } from './characters';

export const CharacterLent = defineEvent<{ character: CharacterRef; seat: Seat }>(
  'character.lent',
  ({ character, seat }) => ended(`The GM lends ${character.name} to ${seat.name}`),
  { bookkeeping: true },
);

export const CharacterRecalled = defineEvent<{ character: CharacterRef; seat: Seat }>(
  'character.recalled',
  ({ character, seat }) => ended(`The GM takes ${character.name} back from ${seat.name}`),
  { bookkeeping: true },
);

export const characterLend = defineCommand({
  name: 'characterLend',
  by: 'GM',
  input: commandInput('An NPC for a player to run.', {
    characterId: about(id, 'NPC', 'The NPC.'),
    seatId: about(id, 'Who plays them', 'The seat that will play them, and read their whole sheet.', {
      hint: 'They will read the whole sheet, with its secrets.',
    }),
  }),
  decide({ characterId, seatId }, scene) {
    const game = hookedGame(scene);
    const npc = scene.findInPlay(game.characters, characterId, 'characterId');
    const seat = scene.findOwner(seatId, 'seatId');
    if (!npc || !seat) return undefined;
    if (npc.ownerId !== null) {
      const why = `${npc.name} is a player's character, who can be reassigned but not lent.`;
      scene.refuse(INVALID_INPUT(why, { field: 'characterId' }));
    } else if (npc.lentToId === seat.id) {
      scene.refuse(INVALID_INPUT(`${seat.name} already plays ${npc.name}.`, { field: 'seatId' }));
    }
    return (turn) => {
      const lent = turn.update(game.characters, characterId, { lentToId: seat.id });
      turn.emit(CharacterLent, { character: refTo(npc), seat });
      game.reassigned?.(turn, lent);
      return sheetAfter(turn, characterId);
    };
  },
});

export const characterRecall = defineCommand({
  name: 'characterRecall',
  by: 'GM',
  input: commandInput('An NPC who has been lent.', { characterId: about(id, 'NPC', 'The NPC.') }),
  decide({ characterId }, scene) {
    const game = hookedGame(scene);
    const npc = scene.find(game.characters, characterId, 'characterId');
    if (!npc) return undefined;
    if (npc.lentToId === null) {
      return scene.refuse(INVALID_INPUT(`${npc.name} is not lent to anyone.`, { field: 'characterId' }));
    }
    const seat = scene.state.require(Seats, npc.lentToId);
    return (turn) => {
      // Before the change, so that the player of a hidden NPC hears of it.
      turn.emit(CharacterRecalled, { character: refTo(npc), seat });
      const recalled = turn.update(game.characters, characterId, { lentToId: null });
      game.reassigned?.(turn, recalled);
      return sheetAfter(turn, characterId);
    };
  },
});
