import * as v from 'valibot';
import type { Roll } from '../../../../kernel/dice/rolls';
import { RANGES } from '../../content/stats';
import { PLAYED_ACTIONS } from './choice';

// What happened in a round, as the fight keeps it.

export const CAUSES = ['ALL_DECLARED', 'DEADLINE', 'GM'] as const;
export type Cause = (typeof CAUSES)[number];
export const SOURCES = ['DECLARATION', 'STANDING_ORDER', 'DEFAULT', 'AUTOPILOT'] as const;
export type ChoiceSource = (typeof SOURCES)[number];

const optionalText = v.nullable(v.string());
export const refShape = v.object({ id: v.string(), name: v.string(), externalId: optionalText });
export const rollShape: v.GenericSchema<unknown, Roll> = v.object({
  label: v.string(),
  dice: v.array(v.object({ kind: v.literal('D6'), face: v.number(), kept: v.boolean() })),
  droppedBecause: optionalText,
  modifiers: v.array(v.object({ value: v.number(), source: v.string(), ruleId: optionalText })),
  total: v.number(),
  entered: v.boolean(),
  ruleId: v.string(),
  proof: v.nullable(
    v.object({ seedHash: v.string(), mix: v.string(), counter: v.number(), salt: v.optional(v.string()) }),
  ),
});
const optionalRoll = v.nullable(rollShape);

const blowShape = v.object({
  target: refShape,
  hits: v.number(),
  disarms: v.boolean(),
  explanation: v.string(),
  ruleIds: v.array(v.string()),
});
export type BlowReport = v.InferOutput<typeof blowShape>;

const turnShape = v.object({
  character: refShape,
  characterId: v.string(),
  source: v.picklist(SOURCES),
  action: v.picklist(PLAYED_ACTIONS),
  leftToChance: v.boolean(),
  range: v.picklist(RANGES),
  target: v.nullable(refShape),
  targetId: optionalText,
  secondTargetId: optionalText,
  disarm: v.boolean(),
  unarmed: v.optional(v.boolean(), false),
  itemId: optionalText,
  note: optionalText,
  modeRoll: optionalRoll,
  targetRolls: v.optional(v.array(rollShape), []),
  roll: optionalRoll,
  secondPairRoll: v.nullish(rollShape, null),
  insultRoll: optionalRoll,
  /** The totals of `roll` and `insultRoll`, which show even where those do not. `turnIn` fills them in. */
  total: v.nullish(v.number(), null),
  insultTotal: v.nullish(v.number(), null),
  outcome: v.nullable(v.picklist(['FAILURE', 'PARTIAL', 'SUCCESS'])),
  missingKnack: v.nullish(v.string(), null),
  blows: v.array(blowShape),
  wonInsults: v.boolean(),
  hitsTaken: v.number(),
  health: v.nullable(v.number()),
  knockedOut: v.boolean(),
  fled: v.boolean(),
  gaveFirstAid: v.boolean(),
  dropped: v.array(v.string()),
  pickedUp: optionalText,
  commitment: optionalText,
  salt: optionalText,
  contents: optionalText,
});
export type TurnReport = v.InferOutput<typeof turnShape>;

export const roundShape = v.object({
  number: v.number(),
  cause: v.picklist(CAUSES),
  turns: v.array(turnShape),
});
export type RoundReport = v.InferOutput<typeof roundShape>;
