import { balanceOf, type CharacterRef, refTo } from '../../src/kernel/campaign/characters';
import { defineEvent } from '../../src/kernel/campaign/journal';
import { describeRoll, roll, type Roll } from '../../src/kernel/dice/rolls';
import { about, commandInput, id, int, oneOf } from '../../src/kernel/input/shapes';
import { defineCommand } from '../../src/kernel/referee/command';
import { defineRefusals } from '../../src/kernel/rules/refusals';
import { written } from '../../src/kernel/rules/rules';
import { counted } from '../../src/kernel/text/phrases';
import { BAG, Children } from './children';

export const SHOOTING = written(
  'marbles.shot',
  'Stake up to 5 marbles and roll a die. A near shot wins the stake on 4 or more, and a far one five times the stake on a 6. A miss loses it.',
);

export const REFUSALS = defineRefusals({ TOO_FEW_MARBLES: 'The bag holds fewer marbles than that.' });

export const MOST_STAKED = 5;
const SHOTS = { NEAR: { needs: 4, pays: 1 }, FAR: { needs: 6, pays: 5 } };

export const ShotTaken = defineEvent<{ character: CharacterRef; roll: Roll; gain: number }>(
  'marbles.shot.taken',
  ({ character, roll, gain }) =>
    `${character.name} ${gain > 0 ? 'wins' : 'loses'} ${counted(Math.abs(gain), 'marble')}: ${describeRoll(roll)}.`,
);

export const shoot = defineCommand({
  name: 'marblesShoot',
  by: 'PLAYER',
  input: commandInput('A shot at the ring.', {
    characterId: about(id, 'Who', 'Who shoots.'),
    distance: about(oneOf(['NEAR', 'FAR'], 'MarblesDistance'), 'Distance', 'Where they shoot from.', {
      labels: {
        NEAR: ['Near', '1 in 2, and wins the stake'],
        FAR: ['Far', '1 in 6, and wins five times it'],
      },
    }),
    stake: about(int(1, MOST_STAKED), 'Stake', 'How many marbles a miss would lose.'),
  }),
  decide({ characterId, distance, stake }, scene) {
    const child = scene.play(Children, characterId);
    if (!child) return undefined;
    if (stake > balanceOf(child, BAG)) {
      const has = `${child.name} has ${counted(balanceOf(child, BAG), 'marble')}.`;
      scene.refuse(REFUSALS.TOO_FEW_MARBLES(has, { field: 'stake', rule: SHOOTING }));
    }
    return (turn) => {
      const rolled = roll(turn.dice, {
        label: `${child.name}: a shot`,
        rule: SHOOTING,
        kind: 'D6',
        count: 1,
      });
      const { needs, pays } = SHOTS[distance];
      const gain = rolled.total >= needs ? stake * pays : -stake;
      turn.post(child.id, BAG, gain, 'A shot');
      turn.emit(ShotTaken, { character: refTo(child), roll: rolled, gain });
      return {};
    };
  },
});
