import { balanceOf, type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { about, commandInput, id, int } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import type { Scene } from '../../../../kernel/referee/scene';
import type { Turn } from '../../../../kernel/referee/turn';
import { type Field, INVALID_INPUT } from '../../../../kernel/rules/refusals';
import type { Rule } from '../../../../kernel/rules/rules';
import { counted } from '../../../../kernel/text/phrases';
import { LAST_PHASE } from '../../content/phases';
import { PLAY_RULES } from '../../content/rules/play';
import { Characters, type FateCharacter } from '../character';
import { reasonInput } from '../inputs';
import { sheetOf } from '../sheet';
import { PLAY_REFUSALS } from './refusals';

export const PointsAdjusted = defineEvent<{
  character: CharacterRef;
  fatePointChange: number;
  fatePoints: number;
}>(
  'fate.points.adjusted',
  ({ character, fatePointChange: change }) =>
    `${character.name} ${change > 0 ? 'gains' : 'loses'} ${counted(Math.abs(change), 'fate point')}.`,
);

export function checkCanPay(
  scene: Scene,
  payer: FateCharacter,
  cost: number,
  where: { field: Field; rule: Rule },
): void {
  const held = balanceOf(payer, 'FATE_POINTS');
  if (held < cost) {
    const message = `That takes ${counted(cost, 'fate point')}, and ${payer.name} has ${held}.`;
    scene.refuse(PLAY_REFUSALS.NOT_ENOUGH_FATE_POINTS(message, where));
  }
}

function adjust(turn: Turn, character: FateCharacter, change: number, reason: string): void {
  const fatePoints = turn.post(character.id, 'FATE_POINTS', change, reason);
  turn.emit(PointsAdjusted, { character: refTo(character), fatePointChange: change, fatePoints });
}

export function startingPoints({ birthPhase }: FateCharacter) {
  const lived = LAST_PHASE - birthPhase + 1;
  const reason = `Starting play after ${lived} phases of life`;
  return { account: 'FATE_POINTS' as const, change: Math.floor(lived / 2), reason };
}

export function grantStartingPoints(turn: Turn, characterIds: readonly string[]): void {
  for (const child of turn.state.requireMany(Characters, characterIds)) {
    const { change, reason } = startingPoints(child);
    adjust(turn, child, change, reason);
  }
}

export const pointsAdjust = defineCommand({
  name: 'fatePointsAdjust',
  by: 'GM',
  input: commandInput('Fate points given or taken by the GM.', {
    characterId: about(id, 'Character', 'Whose they are.'),
    change: about(int(), 'How many', 'Above 0 gives, below 0 takes.', { hint: 'Below 0 takes some away.' }),
    reason: reasonInput,
  }),
  decide({ characterId, change, reason }, scene) {
    if (change === 0) scene.refuse(INVALID_INPUT('The change cannot be 0 points.', { field: 'change' }));
    const character = scene.findInPlay(Characters, characterId, 'characterId');
    if (!character) return undefined;
    checkCanPay(scene, character, -change, { field: 'change', rule: PLAY_RULES.startingPoints });
    scene.checkBalance(balanceOf(character, 'FATE_POINTS') + change, 'change');
    return (turn) => {
      adjust(turn, character, change, reason);
      return { character: sheetOf(turn.picture, characterId) };
    };
  },
});
