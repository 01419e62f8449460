import * as v from 'valibot';
import { about } from '../../../kernel/input/described';
import { commandInput, int, maybe, oneOf, record, yesNo } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { listed } from '../../../kernel/text/phrases';
import { defineQuery } from '../../../kernel/referee/query';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import { ADVANTAGE_HINT } from '../content/explanations';
import {
  DEFAULT_HOUSE_RULES,
  EXTRA_HITS,
  HouseRuleBook,
  type HouseRules,
  houseRulesOf,
  KNACK_BONUSES,
} from './house-rules';
import { dollars } from './phrases';

const NAMES = Object.keys(DEFAULT_HOUSE_RULES) as (keyof HouseRules)[];

const inWords = (rules: HouseRules): Record<keyof HouseRules, string> => ({
  knackBonus: `a knack gives ${rules.knackBonus === 'ADVANTAGE' ? 'Advantage' : '+2'}`,
  extraHit: `the extra hit comes ${rules.extraHit === 'AFTER_DOUBLING' ? 'after' : 'before'} doubling`,
  suitMinimumCents: `a suit needs ${dollars(rules.suitMinimumCents)} in hand`,
  wakeWithHealth: `the knocked out wake with ${rules.wakeWithHealth} health`,
  playersRollChases: `${rules.playersRollChases ? 'anyone in a chase' : 'only the GM'} may call its next leg`,
  playersEnterEras: `${rules.playersEnterEras ? 'players bring their own' : 'the GM brings'} characters into a new era`,
  gmAllowsPurchases: `players ask the GM before buying ${rules.gmAllowsPurchases ? 'anything' : 'a weapon, and nothing else'}`,
});

export const HouseRulesChanged = defineEvent<{ houseRules: HouseRules; changedRules: (keyof HouseRules)[] }>(
  'century.house-rules.changed',
  ({ houseRules, changedRules }) =>
    changedRules.length === 0
      ? 'The house rules stay as they were.'
      : `From now on, ${listed(changedRules.map((name) => inWords(houseRules)[name]))}.`,
  { bookkeeping: true },
);

const either = (a: number, b: number) =>
  v.pipe(
    int(),
    v.check((value) => value === a || value === b, `must be ${a} or ${b}`),
  );

export const houseRulesSet = defineCommand({
  name: 'centuryHouseRulesSet',
  by: 'GM',
  input: commandInput('The house rules to change. Those left out stay as they are.', {
    knackBonus: about(
      maybe(oneOf(KNACK_BONUSES, 'CenturyKnackBonus')),
      'A knack gives',
      'What a knack is worth.',
      {
        labels: {
          ADVANTAGE: ['Advantage', ADVANTAGE_HINT],
          PLUS_TWO: ['+2', 'As on the ready-made sheets.'],
        },
      },
    ),
    extraHit: about(
      maybe(oneOf(EXTRA_HITS, 'CenturyExtraHit')),
      'The extra hit for 12 or more counts',
      'When the hit for a total of 12 or more is added.',
      {
        labels: {
          AFTER_DOUBLING: ['After a weapon doubles', 'At most 5 hits'],
          BEFORE_DOUBLING: ['Before it doubles', 'At most 6 hits'],
        },
      },
    ),
    suitMinimumCents: about(
      maybe(either(500, 600)),
      'Cash needed to roll for a suit',
      'The cash needed to roll for a suit: 500, as at the start, or 600.',
      { hint: 'The game gives both figures.' },
    ),
    wakeWithHealth: about(
      maybe(either(0, 1)),
      'Health on coming round',
      'The health with which a character comes round: 0, as at the start, or 1.',
    ),
    playersRollChases: about(
      maybe(yesNo),
      'A player in a chase may roll its next leg',
      'Whether the player of anyone in a chase may call its next leg, as the GM may.',
    ),
    gmAllowsPurchases: about(
      maybe(yesNo),
      'Players ask before every purchase',
      'Whether a player needs the leave of the GM for every purchase, and not only for a weapon.',
      { hint: 'For play by post. A weapon is always asked for.' },
    ),
    playersEnterEras: about(
      maybe(yesNo),
      'Players choose how their characters enter a new era',
      'Whether players may age or evolve their own characters into a new era, as the GM may.',
    ),
  }),
  decide(input, scene) {
    if (NAMES.every((name) => input[name] === null)) {
      scene.refuse(INVALID_INPUT('Name at least one house rule to change.'));
    }
    const former = houseRulesOf(scene.state);
    const houseRules: HouseRules = {
      knackBonus: input.knackBonus ?? former.knackBonus,
      extraHit: input.extraHit ?? former.extraHit,
      suitMinimumCents: input.suitMinimumCents ?? former.suitMinimumCents,
      wakeWithHealth: input.wakeWithHealth ?? former.wakeWithHealth,
      playersRollChases: input.playersRollChases ?? former.playersRollChases,
      playersEnterEras: input.playersEnterEras ?? former.playersEnterEras,
      gmAllowsPurchases: input.gmAllowsPurchases ?? former.gmAllowsPurchases,
    };
    const changedRules = NAMES.filter((name) => houseRules[name] !== former[name]);
    return (turn) => {
      turn.put(HouseRuleBook, { id: HouseRuleBook.name, ...houseRules });
      turn.emit(HouseRulesChanged, { houseRules, changedRules });
      return { houseRules };
    };
  },
});

export const houseRules = defineQuery({
  name: 'centuryHouseRules',
  args: record({}),
  answer: (_args, picture) => houseRulesOf(picture),
});
