import * as v from 'valibot';
import { admits, gmAnd } from '../../../kernel/audiences';
import { characterEntries, NEW_CHARACTER, playerOf } from '../../../kernel/characters';
import { defineCharacters } from '../../../kernel/visibility';
import { listed } from '../../../kernel/phrases';
import { int } from '../../../kernel/shapes';
import type { Documents } from '../../../kernel/state';
import { birthPhaseAt, stepsAt } from '../content/ages';
import { sameName, skillKey } from '../content/skills';

export const ACCOUNTS = ['POTENTIAL', 'EXPERIENCE', 'SKILL_POINTS', 'FATE_POINTS'] as const;

export const ASPECT_KINDS = [
  'AGE',
  'CONNECTION',
  'RIVALRY',
  'ALLIANCE',
  'INFLUENCED_BY',
  'PERSONAL',
] as const;
export type AspectKind = (typeof ASPECT_KINDS)[number];

export const skillShape = v.object({ name: v.string(), rank: int(), style: v.nullable(v.string()) });
export type Skill = v.InferOutput<typeof skillShape>;

const namedShape = v.object({ name: v.string(), level: int(0) });
export type NamedLevel = v.InferOutput<typeof namedShape>;

export const dotsShape = v.object({ towardId: v.string(), dots: int() });
export type Dots = v.InferOutput<typeof dotsShape>;

const shape = v.object({
  ...characterEntries,
  age: int(0),
  birthPhase: int(1),
  skills: v.array(skillShape),
  /** Those that were bought. `aspectsOf` gives every kind. */
  aspects: v.array(namedShape),
  connections: v.array(namedShape),
  influences: v.array(dotsShape),
  /** As the table knows them: above 0 is Alliance, below is Rivalry. */
  ties: v.array(dotsShape),
  /** Added to `ties` for the owner and the GM. */
  secretTies: v.array(dotsShape),
});
export type FateCharacter = v.InferOutput<typeof shape>;

export const Characters = defineCharacters<FateCharacter>({
  name: 'fate.character',
  noun: 'character',
  shape,
  active: (character) => !character.retired,
  veil: (character, viewer) =>
    admits(gmAnd(playerOf(character)), viewer) ? character : { ...character, secretTies: [] },
});

/** A character with no skills, aspects or Connections, ready for `turn.add`. */
export const blankCharacter = (
  who: Pick<FateCharacter, 'name' | 'externalId' | 'ownerId' | 'age'>,
): Omit<FateCharacter, 'id'> => ({
  name: who.name,
  externalId: who.externalId,
  ownerId: who.ownerId,
  age: who.age,
  birthPhase: birthPhaseAt(who.age),
  ...NEW_CHARACTER,
  skills: [],
  aspects: [],
  connections: [],
  influences: [],
  ties: [],
  secretTies: [],
});

export const ageSteps = ({ age }: Pick<FateCharacter, 'age'>): number => stepsAt(age);

/** Average, 0, for a skill that was never bought. */
export const rankIn = ({ skills }: Pick<FateCharacter, 'skills'>, skill: string): number =>
  skills.find(({ name }) => sameName(name, skill))?.rank ?? 0;

export const levelIn = (levels: readonly NamedLevel[], name: string): number =>
  levels.find((entry) => sameName(entry.name, name))?.level ?? 0;

export const dotsToward = (all: readonly Dots[], id: string): number =>
  all.find(({ towardId }) => towardId === id)?.dots ?? 0;

/** The first spelling of a name is the one kept. */
export function addLevels(levels: readonly NamedLevel[], name: string, change: number): NamedLevel[] {
  const held = levels.find((entry) => sameName(entry.name, name));
  const changed = held
    ? levels.map((entry) => (entry === held ? { ...held, level: held.level + change } : entry))
    : [...levels, { name: name.trim(), level: change }];
  return changed.filter(({ level }) => level > 0);
}

export function addDots(all: readonly Dots[], changes: readonly Dots[]): Dots[] {
  const sums = new Map<string, number>();
  for (const { towardId, dots } of [...all, ...changes]) sums.set(towardId, (sums.get(towardId) ?? 0) + dots);
  return [...sums].map(([towardId, dots]) => ({ towardId, dots })).filter(({ dots }) => dots !== 0);
}

export interface Aspect {
  /** Unique on its sheet, and unchanged by a new level or a renaming. */
  key: string;
  kind: AspectKind;
  name: string;
  level: number;
  towardId: string | null;
  /** Whether secret dots went into its level. */
  secret: boolean;
  /** The level that the table sees, which is 0 if they do not see this aspect at all. */
  publicLevel: number;
}

/** Every aspect at level 1 or more. A character read from a picture has only those that its viewer may see. */
export function aspectsOf(documents: Documents, character: FateCharacter): Aspect[] {
  const steps = ageSteps(character);
  const named = (kind: AspectKind, { name, level }: NamedLevel): Aspect => ({
    key: `${kind}:${skillKey(name)}`,
    kind,
    name,
    level,
    towardId: null,
    secret: false,
    publicLevel: level,
  });
  const ties = addDots(character.ties, character.secretTies);
  const others = documents.getMany(
    Characters,
    [...ties, ...character.influences].map(({ towardId }) => towardId),
  );
  const toward = (kind: AspectKind, towardId: string, level: number, publicLevel: number): Aspect => ({
    key: `${kind}:${towardId}`,
    kind,
    name: others.find((other) => other?.id === towardId)?.name ?? 'Someone',
    level,
    towardId,
    secret: level !== publicLevel,
    publicLevel,
  });
  return [
    named('AGE', { name: steps < 0 ? 'Young' : 'Mature', level: Math.abs(steps) }),
    ...character.connections.map((connection) => named('CONNECTION', connection)),
    ...ties.map(({ towardId, dots }) => {
      const seen = Math.max(0, dotsToward(character.ties, towardId) * Math.sign(dots));
      return toward(dots > 0 ? 'ALLIANCE' : 'RIVALRY', towardId, Math.abs(dots), seen);
    }),
    ...character.influences.map(({ towardId, dots }) => toward('INFLUENCED_BY', towardId, dots, dots)),
    ...character.aspects.map((aspect) => named('PERSONAL', aspect)),
  ].filter(({ level }) => level > 0);
}

const PREFIXES: Record<AspectKind, string> = {
  AGE: '',
  CONNECTION: 'Connection to ',
  RIVALRY: 'Rivalry with ',
  ALLIANCE: 'Alliance with ',
  INFLUENCED_BY: 'Influenced by ',
  PERSONAL: '',
};

/** `Rivalry with Edmund`, `Bookworm`. */
export const aspectTitle = ({ kind, name }: Pick<Aspect, 'kind' | 'name'>): string => PREFIXES[kind] + name;

export const namesOf = (characters: readonly { name: string }[]): string =>
  listed(characters.map(({ name }) => name));
