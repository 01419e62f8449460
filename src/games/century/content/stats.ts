export const STATS = ['FORCEFUL', 'AGILE', 'INSIGHTFUL', 'CHARMING'] as const;
export type Stat = (typeof STATS)[number];

export type Stats = Record<Lowercase<Stat>, number>;

/** A player character gives each to one stat. */
export const STAT_VALUES = [-1, 0, 1, 2];

export const statField = (stat: Stat): keyof Stats => stat.toLowerCase() as Lowercase<Stat>;

export const statOf = (stats: Stats, stat: Stat): number => stats[statField(stat)];

export const RANGES = ['MELEE', 'RANGED'] as const;
export type Range = (typeof RANGES)[number];

/** The parts of a fight that a type can be extra good at. */
export const COMBAT_KNACKS = [...RANGES, 'INSULTS'] as const;
export type CombatKnack = (typeof COMBAT_KNACKS)[number];

/** How far from 0 the GM may set a stat. */
export const STAT_LIMIT = 100;
