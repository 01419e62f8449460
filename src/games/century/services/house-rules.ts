import * as v from 'valibot';
import { int } from '../../../kernel/input/shapes';
import { shown } from '../../../kernel/secrets/veil';
import { defineKind } from '../../../kernel/state/documents';
import type { Documents } from '../../../kernel/state/state';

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
  gmAllowsPurchases: v.optional(v.boolean(), false),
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
    'gmAllowsPurchases',
  ),
});

export const DEFAULT_HOUSE_RULES: HouseRules = {
  knackBonus: 'ADVANTAGE',
  extraHit: 'AFTER_DOUBLING',
  suitMinimumCents: 500,
  wakeWithHealth: 0,
  playersRollChases: false,
  playersEnterEras: false,
  gmAllowsPurchases: false,
};

export function houseRulesOf(documents: Documents): HouseRules {
  const { id, ...rules } = documents.get(HouseRuleBook) ?? { id: HouseRuleBook.name, ...DEFAULT_HOUSE_RULES };
  return rules;
}
