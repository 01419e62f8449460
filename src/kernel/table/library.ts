// What every game's entry point exports alike. Embedders depend on these names.

export type { CommandOptions } from '../referee/command';
export type { Chance } from '../dice/chance';
export type { Dice, Die, DieKind, Modifier, Roll } from '../dice/rolls';
export { scriptedDice } from '../dice/stream';
export type { Action, ActionChoice, ActionField } from '../forms/action';
export type { GameEvent } from '../campaign/journal';
export type { Payload } from '../referee/referee';
export { QueryRefused, type Refusal, type Warning } from '../rules/refusals';
export type { Rule } from '../rules/rules';
export { FileRefused, type Verification, verify } from '../saves';
export type { Seat } from '../campaign/seats';
export type { NewCampaign, TableOptions } from './table';
