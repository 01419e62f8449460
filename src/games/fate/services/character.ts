import * as v from 'valibot';
import { balanceOf, characterEntries, NEW_CHARACTER, playerOf } from '../../../kernel/campaign/characters';
import { int } from '../../../kernel/input/shapes';
import { itemEntries, itemsSeenBy } from '../../../kernel/items/items';
import { admits, type Audience, gmAnd, type Viewer } from '../../../kernel/secrets/audiences';
import type { Picture } from '../../../kernel/secrets/picture';
import { shown } from '../../../kernel/secrets/veil';
import { defineCharacters } from '../../../kernel/secrets/visibility';
import type { Documents } from '../../../kernel/state/state';
import { listed } from '../../../kernel/text/phrases';
import { birthPhaseAt, stepsAt } from '../content/ages';
import { presentAge } from './calendar';
import { houseRulesOf } from './house-rule-book';
import { findNamed } from './names';

export const ACCOUNTS = ['POTENTIAL', 'EXPERIENCE', 'SKILL_POINTS', 'FATE_POINTS'] as const;

export const skillShape = v.object({ name: v.string(), rank: int(), style: v.nullable(v.string()) });
export type Skill = v.InferOutput<typeof skillShape>;

const namedShape = v.object({ name: v.string(), level: int(0) });
export type NamedLevel = v.InferOutput<typeof namedShape>;

export const dotsShape = v.object({ towardId: v.string(), dots: int() });
export type Dots = v.InferOutput<typeof dotsShape>;

/** How much of a latecomer's Potential is tied to what it could have bought in the phases that they missed. */
const arrearsShape = v.object({ aspectsOnly: int(0), noTraining: int(0) });
export type Arrears = v.InferOutput<typeof arrearsShape>;
const NO_ARREARS: Arrears = { aspectsOnly: 0, noTraining: 0 };

const shape = v.object({
  ...characterEntries,
  /** In 1939, so below 0 for someone born since. */
  age: int(),
  /** The GM's, in place of those that go with the age. */
  ageSteps: v.optional(v.nullable(int()), null),
  birthPhase: int(1),
  /** A latecomer sits out the phases before this one. */
  joinsIn: v.optional(int(1), 1),
  /** For a withdrawn child, the phase that they left in: 0 before generation, and 7 after it. */
  leftIn: v.optional(v.nullable(int(0)), null),
  arrears: v.optional(arrearsShape, NO_ARREARS),
  skills: v.array(skillShape),
  /** Those that were bought. `aspectsOf` gives every kind. */
  aspects: v.array(namedShape),
  /** Added to `aspects` for the player and the GM. */
  secretAspects: v.optional(v.array(namedShape), []),
  connections: v.array(namedShape),
  influences: v.array(dotsShape),
  /** As the table knows them: above 0 is Alliance, below is Rivalry. */
  ties: v.array(dotsShape),
  /** Added to `ties` for the owner and the GM. */
  secretTies: v.array(dotsShape),
  items: v.optional(v.array(v.object(itemEntries)), []),
});
export type FateCharacter = v.InferOutput<typeof shape>;

/** Those who know a sheet's secrets. */
export const playerAndGm = (character: FateCharacter): Audience => gmAnd(playerOf(character));

/**
 * Who sees a character's skills, Potential and purchases. Null is the whole table.
 * A child's are private, because points bought less ranks gained would show a secret gift.
 */
export const growthAudience = (documents: Documents, character: FateCharacter): Audience | null =>
  character.ownerId === null || houseRulesOf(documents).openSheets ? null : playerAndGm(character);

export const readsGrowth = (documents: Documents, character: FateCharacter, viewer: Viewer): boolean =>
  character.ownerId === null || admits(playerAndGm(character), viewer) || houseRulesOf(documents).openSheets;

/** If not, the picture gives the character with no skills and no Potential. */
export const seesGrowth = (picture: Picture, character: FateCharacter): boolean =>
  readsGrowth(picture, character, picture.viewer);

export const withoutSecrets = (character: FateCharacter): FateCharacter => ({
  ...character,
  secretAspects: [],
  secretTies: [],
});

/** Whether an aspect that the table saw has become a secret. */
export const hidesAnAspect = (before: FateCharacter, after: FateCharacter): boolean =>
  before.aspects.some(({ name }) => !findNamed(after.aspects, name) && findNamed(after.secretAspects, name));

const secretsSeenBy = <Secret>(character: FateCharacter, viewer: Viewer, secrets: Secret[]): Secret[] =>
  secrets.length > 0 && admits(playerAndGm(character), viewer) ? secrets : [];

export const Characters = defineCharacters<FateCharacter>({
  name: 'fate.character',
  noun: 'character',
  shape,
  active: (character) => !character.retired,
  fields: {
    ...shown(
      'age',
      'ageSteps',
      'birthPhase',
      'joinsIn',
      'leftIn',
      'aspects',
      'connections',
      'influences',
      'ties',
    ),
    skills: (character, viewer, state) => (readsGrowth(state, character, viewer) ? character.skills : []),
    arrears: (character, viewer, state) =>
      readsGrowth(state, character, viewer) ? character.arrears : NO_ARREARS,
    balances: (character, viewer, state) =>
      readsGrowth(state, character, viewer)
        ? character.balances
        : { FATE_POINTS: balanceOf(character, 'FATE_POINTS') },
    items: itemsSeenBy,
    secretAspects: (character, viewer) => secretsSeenBy(character, viewer, character.secretAspects),
    secretTies: (character, viewer) => secretsSeenBy(character, viewer, character.secretTies),
  },
});

/** A character with no skills, aspects or Connections, ready for `turn.add`. */
export const blankCharacter = (
  who: Pick<FateCharacter, 'name' | 'externalId' | 'ownerId' | 'age'>,
): Omit<FateCharacter, 'id'> => ({
  name: who.name,
  externalId: who.externalId,
  ownerId: who.ownerId,
  age: who.age,
  ageSteps: null,
  birthPhase: birthPhaseAt(who.age),
  joinsIn: 1,
  leftIn: null,
  arrears: NO_ARREARS,
  ...NEW_CHARACTER,
  skills: [],
  aspects: [],
  secretAspects: [],
  connections: [],
  influences: [],
  ties: [],
  secretTies: [],
  items: [],
});

export const stepsIn1939 = ({ ageSteps, age }: FateCharacter): number => ageSteps ?? stepsAt(age);

export const ageSteps = (documents: Documents, character: FateCharacter): number =>
  character.ageSteps ?? stepsAt(presentAge(documents, character));

/** Average, 0, for a skill that was never bought. */
export const rankIn = ({ skills }: Pick<FateCharacter, 'skills'>, skill: string): number =>
  findNamed(skills, skill)?.rank ?? 0;

export const levelIn = (levels: readonly NamedLevel[], name: string): number =>
  findNamed(levels, name)?.level ?? 0;

export const dotsToward = (all: readonly Dots[], id: string): number =>
  all.find(({ towardId }) => towardId === id)?.dots ?? 0;

/** The first spelling of a name is the one kept. */
export function addLevels(levels: readonly NamedLevel[], name: string, change: number): NamedLevel[] {
  const held = findNamed(levels, name);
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

export const namesOf = (characters: readonly { name: string }[]): string =>
  listed(characters.map(({ name }) => name));
