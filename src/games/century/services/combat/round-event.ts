import { defineEvent } from '../../../../kernel/campaign/journal';
import { counted, ended, listed } from '../../../../kernel/text/phrases';
import { diceOrTotal, lacking, namesOf, OUTCOME_VERBS } from '../phrases';
import type { BlowReport, Cause, TurnReport } from './report';

// A round as the table is told it.

function deed(turn: TurnReport): string {
  const { action, range, target, disarm, itemId, note } = turn;
  const [roll, insult] = [diceOrTotal(turn.roll, turn.total), diceOrTotal(turn.insultRoll, turn.insultTotal)];
  const whom = target?.name ?? (action === 'HELP' ? 'an ally' : 'someone who is gone');
  const attack = disarm
    ? `tries to disarm ${whom}`
    : `${range === 'RANGED' ? 'shoots at' : 'attacks'} ${whom}`;
  const deeds = {
    ALL_OUT: `${attack} all-out`,
    CAREFUL: `${attack} carefully`,
    DEFEND: insult ? `insults ${whom}: ${insult}${roll ? ', and defends' : ''}` : 'defends',
    TAKE_COVER: 'takes cover',
    FLEE: 'runs',
    HELP: `helps ${whom}`,
    OTHER: itemId ? 'reaches for a weapon' : roll ? 'uses an ability' : 'does something else',
  };
  const bare = turn.unarmed ? ', unarmed' : '';
  return `${deeds[action]}${bare}${note ? ` (${note})` : ''}${lacking(turn.missingKnack)}${roll ? `: ${roll}` : ''}`;
}

const HOW = {
  DECLARATION: '',
  STANDING_ORDER: ', by standing order,',
  DEFAULT: ', by default,',
  AUTOPILOT: '',
};
const OUTCOMES = { FAILURE: 'It fails.', PARTIAL: 'It partly works.', SUCCESS: 'It works.' };
const OPENINGS = { ALL_DECLARED: '', DEADLINE: ', at its deadline', GM: ', called by the GM' };

function describeBlow({ target, hits, disarms, explanation }: BlowReport): string {
  if (hits > 0) return `${counted(hits, 'hit')} to ${target.name} (${explanation}).`;
  return `${disarms ? 'It works' : 'It misses'} (${explanation}).`;
}

function describeTurn(turn: TurnReport): string {
  return [
    `${turn.character.name}${HOW[turn.source]} ${deed(turn)}.`,
    ...turn.blows.map(describeBlow),
    ...(turn.outcome ? [OUTCOMES[turn.outcome]] : []),
  ].join(' ');
}

const aftermathOf = (turn: TurnReport): string[] =>
  [
    turn.gaveFirstAid && 'gives first aid',
    turn.pickedUp && `picks up ${turn.pickedUp}`,
    turn.dropped.length > 0 && `drops ${listed(turn.dropped)}`,
    turn.hitsTaken > 0 && (turn.knockedOut ? 'is knocked out' : `takes ${counted(turn.hitsTaken, 'hit')}`),
    turn.wonInsults && !turn.knockedOut && 'has +1 next round',
    turn.fled && 'gets clear of the fight',
  ].filter((result) => typeof result === 'string');

function describeAftermath(turn: TurnReport): string[] {
  const results = aftermathOf(turn);
  return results.length > 0 ? [ended(`${turn.character.name} ${listed(results)}`)] : [];
}

function headline(turns: TurnReport[]): string {
  const news = (happened: (turn: TurnReport) => boolean, one: string, many: string) => {
    const characters = turns.filter(happened).map(({ character }) => character);
    return characters.length > 0 ? [`${namesOf(characters)} ${characters.length > 1 ? many : one}`] : [];
  };
  return (
    [
      ...news(({ knockedOut }) => knockedOut, 'is knocked out', 'are knocked out'),
      ...news(({ knockedOut, hitsTaken }) => hitsTaken > 0 && !knockedOut, 'is hit', 'are hit'),
      ...news(({ dropped }) => dropped.length > 0, 'is disarmed', 'are disarmed'),
      ...news(({ fled }) => fled, 'gets clear', 'get clear'),
    ].join('; ') || 'nobody is hurt'
  );
}

function resultOf({ target, hits, disarms }: BlowReport): string {
  if (hits > 0) return `deals ${counted(hits, 'hit')} to ${target.name}`;
  return `${disarms ? 'disarms' : 'misses'} ${target.name}`;
}

/** What came of a fighter's round, then what they did, with each of their dice. */
function lineFor(turn: TurnReport): string {
  const { character, source, secondPairRoll, outcome } = turn;
  const results = [
    ...turn.blows.map(resultOf),
    ...(outcome ? [OUTCOME_VERBS[outcome]] : []),
    ...aftermathOf(turn),
  ];
  const asides = [
    source === 'STANDING_ORDER' && 'by standing order',
    source === 'DEFAULT' && 'by default',

    secondPairRoll && 'the second pair rolled for them',
  ].filter(Boolean);
  const outcomeFirst = results.length > 0 ? ` ${listed(results)} —` : '';
  return `${character.name}${outcomeFirst} ${deed(turn)}${asides.length > 0 ? ` (${asides.join(', ')})` : ''}.`;
}

export const RoundResolved = defineEvent<{
  encounterId: string;
  round: number;
  cause: Cause;
  turns: TurnReport[];
}>(
  'century.round.resolved',
  ({ round, cause, turns }) =>
    [
      `Round ${round}${OPENINGS[cause]}.`,
      ...turns.map(describeTurn),
      ...turns.flatMap(describeAftermath),
    ].join(' '),
  {
    lines: ({ round, cause, turns }) => [
      `Round ${round}${OPENINGS[cause]}: ${headline(turns)}.`,
      ...turns.map(lineFor),
    ],
  },
);
