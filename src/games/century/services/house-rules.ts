import * as v from 'valibot';
import { defineCommand } from '../../../kernel/referee/command';
import { defineKind } from '../../../kernel/state/documents';
import { defineEvent } from '../../../kernel/campaign/journal';
import { listed } from '../../../kernel/text/phrases';
import { defineQuery } from '../../../kernel/referee/query';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import { int, maybe, oneOf, record } from '../../../kernel/input/shapes';
import type { Documents } from '../../../kernel/state/state';
import { shown } from '../../../kernel/secrets/veil';
import { dollars } from './phrases';

export const KNACK_BONUSES = ['ADVANTAGE', 'PLUS_TWO'] as const;
export const EXTRA_HITS = ['AFTER_DOUBLING', 'BEFORE_DOUBLING'] as const;

const shape = v.object({
  id: v.string(),
  knackBonus: v.picklist(KNACK_BONUSES),
  extraHit: v.picklist(EXTRA_HITS),
  suitMinimumCents: int(500),
  wakeWithHealth: int(0),
  playersRollChases: v.optional(v.boolean(), false),
  playersEnterEras: v.optional(v.boolean(), false),
});
export type HouseRules = Omit<v.InferOutput<typeof shape>, 'id'>;

export const HouseRuleBook = defineKind({
  name: 'century.house-rules',
  noun: 'set of house rules',
  shape,
  knownTo: 'everyone',
  fields: shown(
    'id',
    'knackBonus',
    'extraHit',
    'suitMinimumCents',
    'wakeWithHealth',
    'playersRollChases',
    'playersEnterEras',
  ),
});

export const DEFAULT_HOUSE_RULES: HouseRules = {
  knackBonus: 'ADVANTAGE',
  extraHit: 'AFTER_DOUBLING',
  suitMinimumCents: 500,
  wakeWithHealth: 0,
  playersRollChases: false,
  playersEnterEras: false,
};

export function houseRulesOf(documents: Documents): HouseRules {
  const { id, ...rules } = documents.get(HouseRuleBook) ?? { id: HouseRuleBook.name, ...DEFAULT_HOUSE_RULES };
  return rules;
}

const NAMES = Object.keys(DEFAULT_HOUSE_RULES) as (keyof HouseRules)[];

const inWords = (rules: HouseRules): Record<keyof HouseRules, string> => ({
  knackBonus: `a knack gives ${rules.knackBonus === 'ADVANTAGE' ? 'Advantage' : '+2'}`,
  extraHit: `the extra hit comes ${rules.extraHit === 'AFTER_DOUBLING' ? 'after' : 'before'} doubling`,
  suitMinimumCents: `a suit needs ${dollars(rules.suitMinimumCents)} in hand`,
  wakeWithHealth: `the knocked out wake with ${rules.wakeWithHealth} health`,
  playersRollChases: `${rules.playersRollChases ? 'anyone in a chase' : 'only the GM'} may call its next leg`,
  playersEnterEras: `${rules.playersEnterEras ? 'players bring their own' : 'the GM brings'} characters into a new era`,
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
    v.number('must be a whole number'),
    v.check((value) => value === a || value === b, `must be ${a} or ${b}`),
  );

const yesOrNo = v.boolean('must be true or false');

export const houseRulesSet = defineCommand({
  name: 'centuryHouseRulesSet',
  by: 'GM',
  input: record({
    knackBonus: maybe(oneOf(KNACK_BONUSES)),
    extraHit: maybe(oneOf(EXTRA_HITS)),
    suitMinimumCents: maybe(either(500, 600)),
    wakeWithHealth: maybe(either(0, 1)),
    playersRollChases: maybe(yesOrNo),
    playersEnterEras: maybe(yesOrNo),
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
