import type { InputOf } from 'rulekeeper/client';

// The players' words for the schema's keys.

export type Stat = InputOf<'centuryCheckRoll'>['stat'];
export type FightAction = InputOf<'centuryActionDeclare'>['action'];

export const STATS: readonly Stat[] = ['FORCEFUL', 'AGILE', 'INSIGHTFUL', 'CHARMING'];

export const statField = (stat: Stat) => stat.toLowerCase() as Lowercase<Stat>;

export const FIGHT_ACTIONS: Record<FightAction, string> = {
  ALL_OUT: 'All-Out',
  CAREFUL: 'Careful',
  DEFEND: 'Defend',
  TAKE_COVER: 'Take cover',
  FLEE: 'Flee',
  HELP: 'Help',
  OTHER: 'Something else',
  RANDOM: 'Leave to chance',
};
