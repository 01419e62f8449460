import type { InputOf } from 'rulekeeper/client';
import type { Option } from '../ui/fields';
import { words } from '../ui/text';

// The players' words for the schema's keys.

export type Stat = InputOf<'centuryCheckRoll'>['stat'];
export type Stats = InputOf<'centuryCharacterCreate'>['stats'];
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

export const keyOptions = <Key extends string>(keys: readonly Key[]): Option<Key>[] =>
  keys.map((value) => ({ value, label: words(value) }));

const dollarFormat = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

export const dollars = (cents: number) => dollarFormat.format(cents / 100);

export const centsOf = (typedDollars: string) => Math.round(Number(typedDollars) * 100);
