import { balanceOf, type Character, playerOf } from '../../src/kernel/campaign/characters';
import { characterChoices, type Offer, offer } from '../../src/kernel/forms';
import type { Game, Wait } from '../../src/kernel/game';
import type { Picture } from '../../src/kernel/secrets/picture';
import type { Seen } from '../../src/kernel/secrets/veil';
import { BAG, childCreate, Children, KEY, type MarblesSheet, sheetOf } from './children';
import { fistGuess, fistHold, Fists, GUESSING } from './fists';
import { MOST_STAKED, REFUSALS, shoot, SHOOTING } from './shots';

function characterActions(picture: Picture, child: Seen<Character>): Offer[] {
  if (child.retired) return [];
  const given = { characterId: child.id };
  const bag = balanceOf(child, BAG);
  const heldOut = picture.list(Fists).filter(({ guesserId }) => guesserId === child.id);
  return [
    offer(shoot, {
      label: 'Shoot',
      group: 'Play',
      hint: 'Stake some marbles on a roll of the die.',
      given,
      ask(form) {
        if (bag === 0) form.close(REFUSALS.TOO_FEW_MARBLES(`${child.name} has no marbles to stake.`));
        form.ask('distance');
        form.ask('stake', { default: 1, max: Math.min(bag, MOST_STAKED) });
      },
    }),
    offer(fistHold, {
      label: 'Hide marbles',
      group: 'Play',
      hint: 'Another child calls odd or even, and takes them if they are right.',
      given,
      ask(form) {
        form.ask('guesserId', { choices: characterChoices(picture, Children, ({ id }) => id !== child.id) });
        form.ask('count');
      },
    }),
    ...heldOut.map(({ id }) =>
      offer(fistGuess, { label: 'Guess', group: 'Play', subjectId: id, given: { fistId: id } }),
    ),
  ];
}

function waitingOn(picture: Picture): Wait[] {
  return picture.list(Fists).flatMap(({ id, guesserId }) => {
    const guesser = picture.get(Children, guesserId);
    if (!guesser || guesser.retired) return [];
    const summary = `${guesser.name} has yet to call odd or even.`;
    return {
      seatId: playerOf(guesser),
      characterId: guesserId,
      subjectId: id,
      mutation: fistGuess.name,
      summary,
    };
  });
}

export const marbles = {
  key: KEY,
  title: 'Marbles',
  rules: [SHOOTING, GUESSING],
  refusals: Object.values(REFUSALS),
  accounts: [BAG],
  characters: Children,
  kinds: [Fists],
  commands: [childCreate, shoot, fistHold, fistGuess],
  queries: [],
  sheet: (_picture, child) => sheetOf(child),
  outline: ({ marbles }) => [{ heading: 'Bag', lines: [{ label: 'Marbles', value: `${marbles}` }] }],
  waitingOn,
  characterActions,
  campaignActions: () => [offer(childCreate, { label: 'Make a child', group: 'Characters' })],
} satisfies Game<Character, MarblesSheet>;
