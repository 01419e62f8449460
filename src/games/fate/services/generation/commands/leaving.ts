import { type CharacterRef, refTo } from '../../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../../kernel/campaign/journal';
import { about, commandInput, id } from '../../../../../kernel/input/shapes';
import { defineCommand } from '../../../../../kernel/referee/command';
import type { Turn } from '../../../../../kernel/referee/turn';
import { INVALID_INPUT } from '../../../../../kernel/rules/refusals';
import { dropAdvancement } from '../../advancement/documents';
import { Characters, type FateCharacter } from '../../character';
import { reasonInput } from '../../inputs';
import { retire } from '../../play/npcs';
import { sheetOf } from '../../sheet';
import { Generations } from '../documents';
import { phaseReached } from '../joining';
import { dropPlan } from '../replanning';
import { Plans, Returns, Slips, Spendings, StandingOrders } from '../sealed';

export const CharacterWithdrawn = defineEvent<{ character: CharacterRef }>(
  'fate.character.withdrawn',
  ({ character }) => `${character.name} leaves the story.`,
);

export const characterWithdraw = defineCommand({
  name: 'fateCharacterWithdraw',
  by: 'GM',
  openCaption: true,
  input: commandInput('A child who leaves the story.', {
    characterId: about(id, 'Child', 'The child.'),
    reason: reasonInput,
  }),
  decide({ characterId }, scene) {
    const character = scene.findInPlay(Characters, characterId, 'characterId');
    if (!character) return undefined;
    if (character.ownerId === null) {
      const message = `${character.name} is an NPC, who is retired and not withdrawn.`;
      scene.refuse(INVALID_INPUT(message, { field: 'characterId' }));
    }
    const generation = scene.state.get(Generations);
    return (turn) => {
      retire(turn, character.id);
      turn.update(Characters, character.id, { leftIn: phaseReached(generation) });
      dropAdvancement(turn, character.id);
      StandingOrders.clear(turn, [character.id]);
      if (generation) {
        const childIds = generation.childIds.filter((childId) => childId !== character.id);
        turn.put(Generations, { ...dropPlan(turn, generation, character.id), childIds });
      }
      turn.emit(CharacterWithdrawn, { character: refTo(character) });
      return { character: sheetOf(turn.picture, character.id) };
    };
  },
});

/** A new player makes the choices of the open stage afresh, and does not read those of the last one. */
export function reassigned(turn: Turn, { id }: FateCharacter): void {
  const stage = turn.state.get(Generations)?.stage;
  StandingOrders.clear(turn, [id]);
  if (stage === 'PLANNING') Plans.clear(turn, [id]);
  if (stage === 'BIDDING') Slips.clear(turn, [id]);
  if (stage === 'SPENDING') for (const sealed of [Spendings, Returns]) sealed.clear(turn, [id]);
}
