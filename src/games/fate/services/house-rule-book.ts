import * as v from 'valibot';
import { int } from '../../../kernel/input/shapes';
import type { Turn } from '../../../kernel/referee/turn';
import { shown } from '../../../kernel/secrets/veil';
import { defineKind } from '../../../kernel/state/documents';
import type { Documents } from '../../../kernel/state/state';

const shape = v.object({
  id: v.string(),
  potentialPerPhase: int(0),
  potentialBeforeBirth: v.boolean(),
  startingParentConnection: v.optional(int(0), 0),
  openSheets: v.optional(v.boolean(), true),
  gmSetsDifficulties: v.optional(v.boolean(), false),
});
export type HouseRules = Omit<v.InferOutput<typeof shape>, 'id'>;

export const MOST_BY_HOUSE_RULE = 3;

export const HouseRuleBook = defineKind({
  name: 'fate.house-rules',
  noun: 'set of house rules',
  shape,
  knownTo: 'everyone',
  fields: shown(
    'id',
    'potentialPerPhase',
    'potentialBeforeBirth',
    'startingParentConnection',
    'openSheets',
    'gmSetsDifficulties',
  ),
});

const STANDARD: HouseRules = {
  potentialPerPhase: 1,
  potentialBeforeBirth: false,
  startingParentConnection: 0,
  openSheets: false,
  gmSetsDifficulties: false,
};

export function writeStandardRules(turn: Turn): void {
  turn.put(HouseRuleBook, { id: HouseRuleBook.name, ...STANDARD });
}

/** Only a campaign from before version 0.3 has no book, or one without `openSheets`. Its sheets were open, and stay so. */
export function houseRulesOf(documents: Documents): HouseRules {
  const { id, ...rules } = documents.get(HouseRuleBook) ?? { id: '', ...STANDARD, openSheets: true };
  return rules;
}
