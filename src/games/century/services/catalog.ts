import * as v from 'valibot';
import { digest } from '../../../kernel/dice/stream';
import { defineKind } from '../../../kernel/state/documents';
import { titled } from '../../../kernel/text/phrases';
import { defineQuery } from '../../../kernel/referee/query';
import { int, record } from '../../../kernel/input/shapes';
import type { Documents } from '../../../kernel/state/state';
import { shown } from '../../../kernel/secrets/veil';
import { type Era, ERA_KEYS, ERAS, PREMISE } from '../content/eras';
import { type Knack, KNACKS } from '../content/knacks';
import {
  type Perk,
  PERK_COUNT,
  PERK_KEYS,
  PERKS,
  type Residence,
  RESIDENCES,
  type Tier,
  TIERS,
} from '../content/money';
import { type Path, PATHS } from '../content/paths';
import { READY_MADE, type ReadyMade } from '../content/ready-made';
import { STAT_VALUES } from '../content/stats';
import { CHARACTER_TYPES, type CharacterType, NAMED_TYPES } from '../content/types';
import { typeShape } from './character';
import { houseRulesOf } from './house-rules';

// The game's tables, with a campaign's own entries among them. Play looks everything up here.

export const ownTypeShape = v.object({
  type: typeShape,
  advancesFrom: v.array(v.string()),
  evolvesFrom: v.array(v.string()),
});
export type OwnType = v.InferOutput<typeof ownTypeShape>;

export const HomebrewTypes = defineKind({
  name: 'century.type',
  noun: 'homebrew type',
  shape: v.object({
    id: v.string(),
    key: v.string(),
    entry: ownTypeShape,
    secret: v.optional(v.boolean(), false),
  }),
  knownTo: ({ secret }, viewer) => !secret || viewer?.role === 'GM',
  fields: shown('id', 'key', 'entry', 'secret'),
});

export const homebrewTypeId = (key: string): string => `${HomebrewTypes.name}:${digest(key)}`;

export const OwnTiers = defineKind({
  name: 'century.tiers',
  noun: 'list of homebrew tiers',
  knownTo: 'everyone',
  fields: shown('id', 'entries'),
  shape: v.object({
    id: v.string(),
    entries: v.array(
      v.object({
        key: v.string(),
        name: v.string(),
        minimumCents: int(0),
        successCents: int(0),
        partialCents: int(0),
        failureCents: int(0),
        homebrew: v.boolean(),
      }),
    ),
  }),
});

/** Give it a picture wherever a player may ask, since a type can be the GM's secret. */
export const ownTypesOf = (documents: Documents): OwnType[] =>
  documents.list(HomebrewTypes).map(({ entry }) => entry);

export const secretTypeKeys = (documents: Documents): string[] =>
  documents.list(HomebrewTypes).flatMap(({ key, secret }) => (secret ? [key] : []));

export const ownTiersOf = (documents: Documents): Tier[] => documents.get(OwnTiers)?.entries ?? [];

/** Those that a new character can take. */
export const playableTypes = (own: OwnType[]): CharacterType[] => [
  ...CHARACTER_TYPES,
  ...own.map(({ type }) => type),
];

const stillUndefined = (own: OwnType[]) =>
  NAMED_TYPES.filter(({ key }) => !own.some(({ type }) => type.key === key));

export const allTypes = (own: OwnType[]): CharacterType[] => [...playableTypes(own), ...stillUndefined(own)];

export function allPaths(own: OwnType[]): Path[] {
  const added = own.flatMap(({ type: { key: to, era }, advancesFrom, evolvesFrom }): Path[] => [
    ...advancesFrom.map((from) => ({ kind: 'ADVANCED', from, to, era }) as const),
    ...evolvesFrom.map((from) => ({ kind: 'EVOLVED', from, to, era }) as const),
  ]);
  const isListed = (path: Path) =>
    PATHS.some(({ kind, from, to }) => kind === path.kind && from === path.from && to === path.to);
  return [...PATHS, ...added.filter((path) => !isListed(path))];
}

export function tiersOf(documents: Documents): Tier[] {
  const minimumCents = houseRulesOf(documents).suitMinimumCents;
  return [
    ...TIERS.map((tier) => (tier.key === 'SUIT' ? { ...tier, minimumCents } : tier)),
    ...ownTiersOf(documents),
  ];
}

/** Each value once, with no nulls. */
export const joined = <Value>(...values: (Value | null)[]): Value[] =>
  [...new Set(values)].filter((value) => value !== null);

export interface Catalog {
  premise: string;
  characterTypes: CharacterType[];
  namedTypes: CharacterType[];
  secretTypeKeys: string[];
  knacks: readonly Knack[];
  tiers: readonly Tier[];
  readyMade: readonly ReadyMade[];
  eras: (Era & { types: CharacterType[] })[];
  paths: Path[];
  statValues: readonly number[];
  estate: {
    residences: readonly Residence[];
    perks: ((typeof PERKS)[Perk] & { key: Perk; name: string })[];
    perkCount: number;
  };
}

const compile = (own: OwnType[], tiers: readonly Tier[], secretTypeKeys: string[] = []): Catalog => ({
  premise: PREMISE,
  characterTypes: playableTypes(own),
  namedTypes: stillUndefined(own),
  secretTypeKeys,
  knacks: KNACKS,
  tiers,
  readyMade: READY_MADE,
  eras: ERA_KEYS.map((key) => ({ ...ERAS[key], types: allTypes(own).filter(({ era }) => era === key) })),
  paths: allPaths(own),
  statValues: STAT_VALUES,
  estate: {
    residences: RESIDENCES,
    perks: PERK_KEYS.map((key) => ({ key, name: titled(key), ...PERKS[key] })),
    perkCount: PERK_COUNT,
  },
});

/** The game as written. It is a copy, so changing it changes no rule. */
export const catalog = (): Catalog => JSON.parse(JSON.stringify(compile([], TIERS))) as Catalog;

export const campaignCatalog = defineQuery({
  name: 'centuryCampaignCatalog',
  args: record({}),
  answer: (_args, picture) => compile(ownTypesOf(picture), tiersOf(picture), secretTypeKeys(picture)),
});
