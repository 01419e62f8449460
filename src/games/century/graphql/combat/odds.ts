import { type ClassType, ID, Int } from 'type-graphql';
import {
  args,
  Chance,
  COSTS,
  defaulted,
  field,
  input,
  object,
  openQuery,
  optional,
  query,
} from '../../../../platform/graphql';
import { COMBAT_LIMITS } from '../../content/rules/combat';
import type { Range } from '../../content/stats';
import type { Mode } from '../../services/combat/hits';
import { bestModeQuery, duelOddsQuery, nextRoundOddsQuery } from '../../services/combat/odds-queries';
import { roundOdds } from '../../services/combat/round-odds';
import type { Luck } from '../../services/rolling';
import { CenturyLuck, CenturyRange } from '../enums';
import { CenturyExtraHit } from '../house-rules';
import { CenturyMode } from './enums';

@input('Any fighter, described by what matters to one round.')
class CenturyFighterInput {
  @field(() => CenturyMode, 'How they fight.')
  action!: Mode;

  @defaulted(() => Int, 0, 'All that they add to the roll, from -1,000 to 1,000.')
  modifier!: number;

  @defaulted(() => Boolean, false, 'Whether they keep the higher of two pairs.')
  advantage!: boolean;

  @defaulted(() => Boolean, false, 'Whether they hold a weapon.')
  armed!: boolean;
}

@input('A character of the campaign, as one of a pair of fighters.')
class CenturyContenderInput {
  @field(() => ID, 'Who.')
  characterId!: string;

  @defaulted(() => CenturyRange, 'MELEE', 'The range that they fight at.')
  range!: Range;

  @defaulted(() => Boolean, false, 'Whether they keep their weapons put away.')
  unarmed!: boolean;
}

@input('A character and how they fight.')
class CenturyDuellistInput extends CenturyContenderInput {
  @optional(() => CenturyMode, 'Their mode. Without one, each of the three is as likely.')
  action?: Mode | null;
}

@input('A character and what they might do next round.')
class CenturyNextRoundInput extends CenturyDuellistInput {
  @defaulted(() => Boolean, false, 'Whether the attack is to disarm.')
  disarm!: boolean;

  @optional(() => CenturyLuck, 'The luck that a Gambler would call. Bad luck that is due counts unasked.')
  luck?: Luck | null;
}

/** The arguments of a query about two fighters. */
function pairOf(type: () => ClassType) {
  @args()
  class Pair {
    @field(type, 'One fighter.')
    a!: object;

    @field(type, 'The other.')
    b!: object;
  }
  return Pair;
}

@args()
class RoundOddsArgs {
  @field(() => CenturyFighterInput, 'One fighter.')
  a!: CenturyFighterInput;

  @field(() => CenturyFighterInput, 'The other.')
  b!: CenturyFighterInput;

  @defaulted(() => CenturyExtraHit, 'AFTER_DOUBLING', 'The house rule to count by.')
  extraHit!: keyof typeof CenturyExtraHit;
}

@object('One way that a round can come out.')
class CenturyRoundChance {
  @field(() => Int, 'The hits that a takes.')
  hitsToA!: number;

  @field(() => Int, 'The hits that b takes.')
  hitsToB!: number;

  @field(() => Chance, 'How likely it is.')
  chance!: Chance;
}

@object('How the next round between two characters could go.')
class CenturyNextRoundOdds {
  @field(() => [CenturyRoundChance], 'Each outcome that can happen. They sum to 1.')
  outcomes!: CenturyRoundChance[];

  @field(() => Chance, 'That a goes down.')
  aKnockedOut!: Chance;

  @field(() => Chance, 'That b goes down.')
  bKnockedOut!: Chance;

  @field(() => Chance, 'That a drops a weapon.')
  aDisarmed!: Chance;

  @field(() => Chance, 'That b drops a weapon.')
  bDisarmed!: Chance;
}

@object('How a duel ends if it is fought out. The four chances sum to 1.')
class CenturyDuelOdds {
  @field(() => Chance, 'Only a is left standing.')
  aWins!: Chance;

  @field(() => Chance, 'Only b is left standing.')
  bWins!: Chance;

  @field(() => Chance, 'They knock each other out in the same round.')
  bothDown!: Chance;

  @field(() => Chance, 'It comes to where neither can land a hit, as when both only Defend.')
  endless!: Chance;
}

@object('How a fares by keeping to one mode.')
class CenturyModeOdds {
  @field(() => CenturyMode, 'The mode.')
  mode!: Mode;

  @field(() => CenturyDuelOdds, 'How the duel then ends.')
  duel!: CenturyDuelOdds;
}

@object('The three modes, weighed against an opponent who is left to chance.')
class CenturyBestMode {
  @field(() => CenturyMode, 'The one that wins most often; between equals, the one that loses least.')
  best!: Mode;

  @field(() => [CenturyModeOdds], 'All three.')
  modes!: CenturyModeOdds[];
}

const DUEL_TERMS = `GM only, for fighters with up to ${COMBAT_LIMITS.duelHealth} health. A Gambler's luck is left out.`;

export const oddsResolvers = [
  openQuery('centuryRoundOdds', roundOdds, {
    cost: COSTS.odds,
    description:
      'The exact chance of each outcome that a round between two fighters can have. Needs no token.',
    args: RoundOddsArgs,
    returns: () => [CenturyRoundChance],
  }),
  query(nextRoundOddsQuery, {
    cost: COSTS.odds,
    description:
      "The exact odds of a round between two characters in your campaign, with their stats, knacks, weapons, any +1 from insults, the GM's modifier or Advantage, and the house rules. It never looks at what anyone has declared.",
    args: pairOf(() => CenturyNextRoundInput),
    returns: () => CenturyNextRoundOdds,
  }),
  query(duelOddsQuery, {
    cost: COSTS.search,
    description: `The exact chance of each ending of a duel, from how the two stand now, if each fights the same way throughout. ${DUEL_TERMS}`,
    args: pairOf(() => CenturyDuellistInput),
    returns: () => CenturyDuelOdds,
  }),
  query(bestModeQuery, {
    cost: COSTS.odds,
    description: `The best mode for a to keep to in a duel with b, who is left to chance. ${DUEL_TERMS}`,
    args: pairOf(() => CenturyContenderInput),
    returns: () => CenturyBestMode,
  }),
];
