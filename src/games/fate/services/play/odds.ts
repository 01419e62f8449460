import type * as v from 'valibot';
import { type Chance, chance, everyFall } from '../../../../kernel/dice/chance';
import { type Modifier, modifier, sum } from '../../../../kernel/dice/rolls';
import { about, flag, id, inputType, maybe, name, or, record, yesNo } from '../../../../kernel/input/shapes';
import { defineQuery, parseArgs } from '../../../../kernel/referee/query';
import {
  type Field,
  FORBIDDEN,
  INVALID_INPUT,
  NOT_FOUND,
  refuseQuery,
} from '../../../../kernel/rules/refusals';
import type { Picture } from '../../../../kernel/secrets/picture';
import { isMask } from '../../../../kernel/secrets/visibility';
import { PLAY_RULES } from '../../content/rules/play';
import { SECRET_RULES } from '../../content/rules/secrets';
import { Characters, seesGrowth } from '../character';
import { conditionOf } from './condition-document';
import { PLAY_REFUSALS } from './refusals';
import {
  type Attempt,
  type Fighter,
  FUDGE_DICE,
  isDodge,
  judgeAgainst,
  judgeOpposed,
  ladderNumber,
  planRoll,
  type Result,
  type RollPlan,
} from './roll-arithmetic';
import { UNHURT } from './wound-track';

export interface Odds {
  success: Chance;
  tie: Chance;
  failure: Chance;
  /** One for each margin, from the worst. */
  results: { result: Result; chance: Chance }[];
}

function tally(totals: [total: number, ways: number][]): [total: number, ways: number][] {
  const ways = new Map<number, number>();
  for (const [total, count] of totals) ways.set(total, (ways.get(total) ?? 0) + count);
  return [...ways].sort(([a], [b]) => a - b);
}

/** Each total that the dice alone can make, with the ways to make it. */
const FALLS = tally(everyFall(FUDGE_DICE.kind, FUDGE_DICE.count).map((faces) => [sum(faces), 1]));

function totalsOf({ modifiers }: RollPlan): [total: number, ways: number][] {
  const bonus = sum(modifiers.map(({ value }) => value));
  return FALLS.map(([total, ways]) => [total + bonus, ways]);
}

function oddsOf(counted: { result: Result; ways: number }[]): Odds {
  const all = sum(counted.map(({ ways }) => ways));
  const of = (outcome: Result['outcome']) =>
    chance(sum(counted.map(({ result, ways }) => (result.outcome === outcome ? ways : 0))), all);
  return {
    success: of('SUCCESS'),
    tie: of('TIE'),
    failure: of('FAILURE'),
    results: counted.map(({ result, ways }) => ({ result, chance: chance(ways, all) })),
  };
}

export const oddsAgainst = (plan: RollPlan, difficulty: number) =>
  oddsOf(totalsOf(plan).map(([total, ways]) => ({ result: judgeAgainst(total, difficulty), ways })));

export function oddsOpposed(plan: RollPlan, opposing: RollPlan, fighters: Fighter[] | null): Odds {
  const theirs = totalsOf(opposing);
  const margins = tally(
    totalsOf(plan).flatMap(([total, ways]) =>
      theirs.map(([other, times]): [number, number] => [total - other, ways * times]),
    ),
  );
  return oddsOf(margins.map(([margin, ways]) => ({ result: judgeOpposed(margin, 0, fighters), ways })));
}

const atRank = (rank: number): RollPlan => ({ skill: '', modifiers: [modifier(rank, '', PLAY_RULES.check)] });

export const checkArgs = record({
  rank: about(ladderNumber, 'Rank', 'The skill with all that is added to it, from -100 to 100.'),
  difficulty: about(ladderNumber, 'Difficulty', 'The rank to reach.'),
});

export function fateCheckOdds(args: v.InferInput<typeof checkArgs>): Chance {
  const { rank, difficulty } = parseArgs(checkArgs, args);
  return oddsAgainst(atRank(rank), difficulty).success;
}

export const opposedArgs = record({
  rank: checkArgs.entries.rank,
  opposingRank: about(ladderNumber, 'Opposing rank', 'The same for the opponent.'),
  exchange: about(flag(), 'In a fight', 'Also gives the wounds, as between two unhurt fighters.'),
});

export function fateOpposedOdds(args: v.InferInput<typeof opposedArgs>): Odds {
  const { rank, opposingRank, exchange } = parseArgs(opposedArgs, args);
  const fresh = { track: UNHURT, dodge: false };
  return oddsOpposed(atRank(rank), atRank(opposingRank), exchange ? [fresh, fresh] : null);
}

export interface NextCheckOdds extends Odds {
  modifiers: Modifier[];
  opposingModifiers: Modifier[] | null;
}

function nextRoll(
  picture: Picture,
  attempt: Attempt & { characterId: string; dodge: boolean | null },
  field: Field,
) {
  const character =
    picture.character(Characters, attempt.characterId) ??
    refuseQuery(NOT_FOUND('There is no such character in this campaign.', { field }));
  if (isMask(character)) {
    const message = `${character.name}'s sheet is closed to you, so the odds are unknown.`;
    refuseQuery(FORBIDDEN(message, { field, rule: SECRET_RULES.masked }));
  }
  if (!seesGrowth(picture, character)) {
    const message = `${character.name}'s skills are not yours to see, so the odds are unknown.`;
    refuseQuery(FORBIDDEN(message, { field, rule: SECRET_RULES.sheets }));
  }
  const track = conditionOf(picture, character.id);
  if (track.takenOut) {
    refuseQuery(
      PLAY_REFUSALS.TAKEN_OUT(`${character.name} is Taken Out.`, { field, rule: PLAY_RULES.takenOut }),
    );
  }
  const plan = planRoll(picture, character, track, attempt);
  return { plan, fighter: { track, dodge: isDodge(plan.skill, attempt.dodge) } };
}

const opponentInput = inputType('FateOddsOpponentInput', 'An opponent to weigh up.', {
  characterId: about(id, 'Character', 'Who they are.'),
  skill: about(name, 'Skill', 'What they would answer with.'),
  modifier: about(or(ladderNumber, 0), 'Modifier', 'Anything else that they would add.'),
  dodge: about(maybe(yesNo), 'Only dodge', 'Whether they would only dodge. Left out, only Athletics does.'),
});

export const nextCheckOdds = defineQuery({
  name: 'fateNextCheckOdds',
  args: record({
    characterId: about(id, 'Character', 'Who would roll.'),
    skill: about(name, 'Skill', 'The skill that they would use.'),
    modifier: about(
      or(ladderNumber, 0),
      'Modifier',
      "Anything else that they would add, such as the GM's modifier or a fate point.",
    ),
    dodge: about(maybe(yesNo), 'Only dodge', 'Whether they would only dodge. Left out, only Athletics does.'),
    ageMatters: about(flag(), 'Age matters', 'Adds age steps, on both sides.'),
    difficulty: about(maybe(ladderNumber), 'Difficulty', 'The rank to reach. Give this or an opponent.'),
    opponent: about(maybe(opponentInput), 'Opponent', 'Who it would be against.'),
    exchange: about(
      flag(),
      'In a fight',
      'Also gives the wounds, allowing for those that each already carries.',
    ),
  }),
  answer(args, picture): NextCheckOdds {
    const { difficulty, opponent, exchange, ageMatters } = args;
    const { plan, fighter } = nextRoll(picture, args, 'characterId');
    if (difficulty !== null && !opponent && !exchange) {
      return { ...oddsAgainst(plan, difficulty), modifiers: plan.modifiers, opposingModifiers: null };
    }
    if (difficulty !== null || !opponent) {
      const message = 'Give a difficulty or an opponent, not both. An exchange needs an opponent.';
      return refuseQuery(INVALID_INPUT(message, { field: 'opponent' }));
    }
    const other = nextRoll(picture, { ...opponent, ageMatters }, 'opponent.characterId');
    return {
      ...oddsOpposed(plan, other.plan, exchange ? [fighter, other.fighter] : null),
      modifiers: plan.modifiers,
      opposingModifiers: other.plan.modifiers,
    };
  },
});
