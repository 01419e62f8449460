import { defineCommand } from '../referee/command';
import { mixedWith, newStream } from '../dice/stream';
import { defineEvent } from '../campaign/journal';
import { counted } from '../text/phrases';
import { viewCampaign } from '../queries/campaign';
import { name, record } from '../input/shapes';

export const DiceEntropyAdded = defineEvent<{ entropy: string; mix: string; seatName: string }>(
  'dice.entropy.added',
  ({ seatName, entropy }) => `${seatName} mixes "${entropy}" into the dice.`,
  { bookkeeping: true },
);

export const DiceSeedRotated = defineEvent<{ revealedSeed: string; draws: number; seedHash: string }>(
  'dice.seed.rotated',
  ({ draws }) => `The dice seed behind ${counted(draws, 'roll')} is revealed, and a new one is sealed.`,
  { bookkeeping: true },
);

export const diceEntropyAdd = defineCommand({
  name: 'diceEntropyAdd',
  by: 'PLAYER',
  permanent: true,
  input: record({ entropy: name }),
  decide:
    ({ entropy }, scene) =>
    (turn) => {
      const mix = mixedWith(turn.head.dice.mix, entropy);
      turn.head = { ...turn.head, dice: { ...turn.head.dice, mix } };
      turn.emit(DiceEntropyAdded, { entropy, mix, seatName: scene.actor.name });
      return { campaign: viewCampaign(turn.picture) };
    },
});

export const diceSeedRotate = defineCommand({
  name: 'diceSeedRotate',
  by: 'GM',
  permanent: true,
  input: record({}),
  decide: () => (turn) => {
    const { seed, counter } = turn.head.dice;
    turn.head = { ...turn.head, dice: newStream() };
    turn.emit(DiceSeedRotated, { revealedSeed: seed, draws: counter, seedHash: turn.head.dice.seedHash });
    return { campaign: viewCampaign(turn.picture) };
  },
});
