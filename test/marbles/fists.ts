import * as v from 'valibot';
import { type CharacterRef, playerOf, refTo } from '../../src/kernel/campaign/characters';
import { defineEvent } from '../../src/kernel/campaign/journal';
import { about, commandInput, id, int, oneOf } from '../../src/kernel/input/shapes';
import { defineCommand } from '../../src/kernel/referee/command';
import { INVALID_INPUT } from '../../src/kernel/rules/refusals';
import { written } from '../../src/kernel/rules/rules';
import { shown } from '../../src/kernel/secrets/veil';
import { defineKind } from '../../src/kernel/state/documents';
import { counted } from '../../src/kernel/text/phrases';
import { BAG, Children } from './children';

export const GUESSING = written(
  'marbles.fist',
  'Hide 1 to 4 marbles from the ring in your fist. A child who rightly calls odd or even takes them, and otherwise you keep them.',
);

interface Fist {
  id: string;
  holderId: string;
  guesserId: string;
  /** Null for those who may not know it. */
  count: number | null;
}

export const Fists = defineKind<Fist>({
  name: 'marbles.fist',
  noun: 'fist',
  shape: v.object({
    id: v.string(),
    holderId: v.string(),
    guesserId: v.string(),
    count: v.nullable(v.number()),
  }),
  knownTo: 'everyone',
  fields: {
    ...shown('id', 'holderId', 'guesserId'),
    count: ({ holderId, count }, viewer, state) =>
      viewer?.role === 'GM' || viewer?.id === playerOf(state.require(Children, holderId)) ? count : null,
  },
});

export const FistHeld = defineEvent<{ character: CharacterRef; guesser: CharacterRef }>(
  'marbles.fist.held',
  ({ character, guesser }) => `${character.name} holds out a fist to ${guesser.name}.`,
);

export const FistOpened = defineEvent<{ character: CharacterRef; count: number }>(
  'marbles.fist.opened',
  ({ character, count }) => `The fist holds ${counted(count, 'marble')}, which ${character.name} takes.`,
);

export const fistHold = defineCommand({
  name: 'marblesFistHold',
  by: 'PLAYER',
  input: commandInput('Marbles in a closed fist.', {
    characterId: about(id, 'Who', 'Who hides them.'),
    guesserId: about(id, 'Who guesses', 'Who must call odd or even.'),
    count: about(int(1, 4), 'Marbles', 'How many are hidden.', { seenBy: 'Only you and the GM' }),
  }),
  decide({ characterId, guesserId, count }, scene) {
    const holder = scene.play(Children, characterId);
    const guesser = scene.findInPlay(Children, guesserId, 'guesserId');
    if (!holder || !guesser) return undefined;
    if (holder.id === guesser.id) {
      scene.refuse(INVALID_INPUT('Someone else must guess.', { field: 'guesserId', rule: GUESSING }));
    }
    return (turn) => {
      turn.add(Fists, { holderId: holder.id, guesserId: guesser.id, count });
      turn.emit(FistHeld, { character: refTo(holder), guesser: refTo(guesser) });
      return {};
    };
  },
});

export const fistGuess = defineCommand({
  name: 'marblesFistGuess',
  by: 'PLAYER',
  input: commandInput('A guess at a fist.', {
    fistId: about(id, 'Fist', 'The fist that was held out.'),
    call: about(oneOf(['ODD', 'EVEN'], 'MarblesCall'), 'Odd or even', 'What the guesser calls.'),
  }),
  decide({ fistId, call }, scene) {
    const fist = scene.find(Fists, fistId, 'fistId');
    const guesser = fist && scene.play(Children, fist.guesserId, 'fistId');
    if (!fist || !guesser) return undefined;
    return (turn) => {
      const count = fist.count ?? 0;
      const right = (count % 2 === 1) === (call === 'ODD');
      const winner = right ? guesser : turn.state.require(Children, fist.holderId);
      // What has been seen cannot be hidden again, so undo will not bring this fist back.
      turn.reveal(Fists, fist.id);
      turn.post(winner.id, BAG, count, 'Odd or even');
      turn.emit(FistOpened, { character: refTo(winner), count });
      return {};
    };
  },
});
