import { Int } from 'type-graphql';
import { argsClass, Chance, COSTS, field, object, openQuery, query } from '../../../../platform/graphql';
import { COMBAT_LIMITS } from '../../content/rules/combat';
import type { Mode } from '../../services/combat/hits';
import { bestModeQuery, duelOddsQuery, nextRoundOddsQuery } from '../../services/combat/odds-queries';
import { roundOdds, roundOddsShape } from '../../services/combat/round-odds';
import { CenturyMode } from './enums';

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
    args: argsClass(roundOddsShape),
    returns: () => [CenturyRoundChance],
  }),
  query(nextRoundOddsQuery, {
    cost: COSTS.odds,
    description:
      "The exact odds of a round between two characters in your campaign, with their stats, knacks, weapons, any +1 from insults, the GM's modifier or Advantage, and the house rules. It never looks at what anyone has declared.",
    returns: () => CenturyNextRoundOdds,
  }),
  query(duelOddsQuery, {
    cost: COSTS.search,
    description: `The exact chance of each ending of a duel, from how the two stand now, if each fights the same way throughout. ${DUEL_TERMS}`,
    returns: () => CenturyDuelOdds,
  }),
  query(bestModeQuery, {
    cost: COSTS.odds,
    description: `The best mode for a to keep to in a duel with b, who is left to chance. ${DUEL_TERMS}`,
    returns: () => CenturyBestMode,
  }),
];
