import { defineCommand } from '../referee/command';
import { mixedWith, newStream } from '../dice/stream';
import { defineEvent } from '../campaign/journal';
import { counted } from '../text/phrases';
import { viewCampaign } from '../queries/campaign';
import { about, commandInput, name, record } from '../input/shapes';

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
  input: commandInput("A player's own contribution to the dice.", {
    entropy: about(name, 'Any words', 'Any text that the server could not have foreseen. It is public.', {
      hint: 'Anything that nobody could have guessed. It is part of the proof of the dice, so it can never be struck.',
      seenBy: 'Everyone',
    }),
  }),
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
