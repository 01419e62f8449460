import type { CharacterRef } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { ended } from '../../../../kernel/text/phrases';
import { namesOf } from '../character';
import type { FightView } from './view';

const namesOn = ({ fighters }: FightView['sides'][number]) =>
  namesOf(fighters.map(({ character }) => character));

export const FightStarted = defineEvent<{ fight: FightView }>('fate.fight.started', ({ fight }) =>
  ended(`A fight breaks out: ${fight.sides.map(namesOn).join(' against ')}`),
);

export const RoundBegan = defineEvent<{ fightId: string; round: number }>(
  'fate.round.began',
  ({ round }) => `The fight goes into round ${round}.`,
);

interface OfFighter {
  fightId: string;
  character: CharacterRef;
}

export const FighterJoined = defineEvent<OfFighter & { sideName: string }>(
  'fate.fighter.joined',
  ({ character, sideName }) => ended(`${character.name} joins the fight, on the side of ${sideName}`),
);

export const FighterPassed = defineEvent<OfFighter>(
  'fate.fighter.passed',
  ({ character }) => `${character.name} holds back this round.`,
);

export const FighterLeft = defineEvent<OfFighter>(
  'fate.fighter.left',
  ({ character }) => `${character.name} is out of the fight.`,
);

/** `winners` is empty unless just one side is left standing. */
export const FightEnded = defineEvent<{ fightId: string; winners: CharacterRef[] }>(
  'fate.fight.ended',
  ({ winners }) =>
    winners.length > 0
      ? `The fight is over, and ${namesOf(winners)} ${winners.length > 1 ? 'are' : 'is'} left standing.`
      : 'The fight is over.',
);
