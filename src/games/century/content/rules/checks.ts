import { extension, ruling, written } from '../../../../kernel/rules/rules';

export const CHECK_RULES = {
  bands: written(
    'century.check.bands',
    'Roll 2d6 and add a stat. Up to 6 is a failure, 7 to 9 is partial, and from 10 it is a success.',
  ),
  advantage: written(
    'century.check.advantage',
    'With Advantage, roll two whole pairs of dice and keep the pair with the higher total.',
  ),
  knack: ruling(
    'century.check.knack',
    'A knack is worth Advantage, in a fight too, or by house rule +2 in its place. No roll gains from more than one.',
    'knackBonus',
  ),
  namedKnack: ruling(
    'century.check.named-knack',
    'A knack counts on a check only when it is named, by its key or in the words of the game, and a combat knack can be named too. Naming one that the character lacks brings a warning, and the roll is made without it. A Flapper need not name theirs for Charming.',
  ),
  fittingKnack: ruling(
    'century.check.fitting-knack',
    'A player may name a knack with any stat that plainly fits it, such as Intimidation with Forceful or Charming. With another stat, or on a purchase or a con that it has nothing to do with, the GM must allow it.',
  ),
  flying: ruling('century.check.flying', 'A Barnstormer is a pilot by trade, and so has the Flying knack.'),
  abilities: ruling(
    'century.check.abilities',
    'Songs, hypnosis, séances and calling on other orphans are checks that draw on the knack.',
  ),
  luck: extension(
    'century.check.luck',
    'By saying so before the dice fall, a Gambler gets Advantage on a roll. The price is one unlucky roll, at a moment that the Gambler or the GM picks, and there is no more luck until it is paid.',
  ),
  badLuck: extension(
    'century.check.bad-luck',
    'An unlucky roll keeps the lower of two pairs, whatever Advantage it would have had.',
  ),
  secretRolls: extension(
    'century.check.secret-rolls',
    'A check can be private or blind. A con or a purchase shows on the sheet, so it is as open as the sheet is. So does luck: on an open sheet it is called and paid only on open rolls.',
  ),
  contest: extension(
    'century.check.contest',
    'With the leave of the GM, two characters each roll a check, and the higher total wins. The loser pays the winner any stake, and a tie leaves it where it was.',
  ),
  stake: extension(
    'century.check.stake',
    'A player character must have the stake in hand, and a Tycoon stakes at most $20. An NPC covers any stake, and their sheet loses only what it holds.',
  ),
  situation: ruling(
    'century.check.situation',
    'The GM, and no player, may add a modifier or grant Advantage to suit the situation.',
  ),
};
