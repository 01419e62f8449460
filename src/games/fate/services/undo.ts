import type { Kind } from '../../../kernel/state/documents';
import type { State } from '../../../kernel/state/state';
import { type BeforeImage, idsIn } from '../../../kernel/undo/images';
import type { Part } from '../../../kernel/undo/parts';
import { mentionOf, pathTo } from '../../../kernel/undo/paths';
import { isOf, restores, type Reversal, type UndoRules } from '../../../kernel/undo/rules';
import { Advancements } from './advancement/documents';
import { Calendars } from './calendar';
import { Characters, type FateCharacter } from './character';
import { type Fight, fighterIds, Fights } from './fight/documents';
import { Timers } from './generation/deadline';
import { directingSiblingId, type Generation, Generations } from './generation/documents';
import { childrenIn, idsOf } from './generation/family';
import { Directions, SEALED_KINDS } from './generation/sealed';
import { HouseRuleBook } from './house-rule-book';
import { type Check, Checks } from './play/check-document';
import { Conditions, type StoredCondition } from './play/condition-document';
import { Invocations } from './play/invocation-document';
import { latestCheckIds, LatestSecretChecks } from './play/latest-roll';
import { UNHURT } from './play/wound-track';

// Which later commands rely on a change.

/** Choices that were checked against a sheet, and wait to be carried out. */
const CHOICES: Kind[] = [...SEALED_KINDS, Advancements];

/** The parts of a sheet that choices are checked against. */
const TRAITS = [
  'age',
  'birthPhase',
  'arrears',
  'skills',
  'aspects',
  'connections',
  'influences',
  'ties',
  'secretTies',
];
const GROWTH_ACCOUNTS = ['POTENTIAL', 'EXPERIENCE', 'SKILL_POINTS'];
const WOUND_FIELDS = ['clipped', 'hurt', 'injured', 'takenOut'];

const LATER_STAGES = ['stage', 'phase'].map((field) => pathTo(Generations, Generations.name, field));

const choicesOf = (characterId: string) => CHOICES.map((kind) => mentionOf(characterId, kind));

const growthOf = (characterId: string) => [
  ...TRAITS.map((field) => pathTo(Characters, characterId, field)),
  ...GROWTH_ACCOUNTS.map((account) => pathTo(Characters, characterId, 'balances', account)),
];

const conditionPaths = (characterId: string, ...fields: string[]) =>
  fields.map((field) => pathTo(Conditions, `condition:${characterId}`, field));

/** The points that this child has directed for a sibling, which their own skills had to allow. */
function lessonsBy(state: State, id: string): string[] {
  const generation = state.get(Generations);
  const pupilIds = generation?.childIds.filter((childId) => directingSiblingId(generation, childId) === id);
  return pupilIds?.map((pupilId) => mentionOf(pupilId, Directions.kind)) ?? [];
}

/** A child starts with the Connections and the Potential that the rules of the day gave. */
function childrenMade(state: State): string[] {
  const childIds = state.get(Generations)?.childIds ?? idsOf(childrenIn(state));
  return childIds.map((id) => pathTo(Characters, id, 'birthPhase'));
}

function onCharacter(reversal: Reversal<FateCharacter>, state: State): string[] {
  const { id, parts, restored } = reversal;
  const moved = parts?.some(({ field, key = '' }) => field === 'balances' && GROWTH_ACCOUNTS.includes(key));
  const traits = restores(reversal, ...TRAITS);
  return [
    ...(moved || traits ? [...choicesOf(id), pathTo(Generations, Generations.name, 'plans', id)] : []),
    ...(traits ? [mentionOf(id, Invocations)] : []),
    ...(restores(reversal, 'skills') && restored?.ownerId ? lessonsBy(state, id) : []),
    ...(restores(reversal, 'retired', 'visibility') ? [mentionOf(id, Fights)] : []),
    // Both decide which phases a child takes part in.
    ...(restores(reversal, 'retired', 'birthPhase') && restored?.ownerId ? LATER_STAGES : []),
  ];
}

function onGeneration(reversal: Reversal<Generation>): string[] {
  if (!restores(reversal, 'stage', 'phase', 'childIds', 'plans', 'contests')) return LATER_STAGES;
  const children = restores(reversal, 'stage', 'phase') ? (reversal.current?.childIds ?? []) : [];
  return [...[Generations, Timers, ...CHOICES].map((kind) => pathTo(kind)), ...children.flatMap(growthOf)];
}

/** An older choice that comes back was checked against the family and the sheet as they were. */
function onChoice({ kind, id, current, restored }: Reversal): string[] {
  const characterIds = idsIn(Reflect.get(current ?? restored ?? {}, 'characterId'), 'characterId');
  const since = (characterId: string) => [
    pathTo(Generations, Generations.name, 'childIds'),
    pathTo(Characters, characterId, 'ownerId'),
    pathTo(Characters, characterId, 'retired'),
    ...growthOf(characterId),
  ];
  return [
    pathTo(kind, id),
    ...LATER_STAGES,
    ...characterIds.flatMap(choicesOf),
    ...(restored ? characterIds.flatMap(since) : []),
  ];
}

/** Against nobody, with no fate point spent on it: later rolls close such a check, and take nothing from it. */
const standsAlone = (check: Check | undefined): check is Check =>
  check?.opponentId === null && check.sides[0].spenderIds.length === 0;

function onCheck({ id, current, restored }: Reversal<Check>): string[] {
  if (!restored && standsAlone(current))
    return conditionPaths(current.sides[0].characterId, 'ticks', 'secretTicks');
  const rollers = restored?.sides.map(({ characterId }) => characterId) ?? [];
  const parties = [...rollers, ...(restored?.opponentId ? [restored.opponentId] : [])];
  return [
    pathTo(Checks, id),
    ...(restored?.fightId ? [pathTo(Fights, restored.fightId, 'over')] : []),
    ...parties.flatMap((characterId) => [
      ...conditionPaths(characterId, 'checkId'),
      ...['retired', 'visibility'].map((field) => pathTo(Characters, characterId, field)),
    ]),
  ];
}

/** Fighters who come back to a fight must not since have joined another, left play or been hidden. */
function onFight(reversal: Reversal<Fight>): string[] {
  const { id, restored } = reversal;
  if (!restored || !restores(reversal, 'over', 'fighters')) return [pathTo(Fights, id)];
  return [
    pathTo(Fights),
    ...fighterIds(restored).flatMap((fighterId) =>
      ['retired', 'visibility'].map((field) => pathTo(Characters, fighterId, field)),
    ),
  ];
}

/**
 * A roll closes the character's previous check and becomes their latest. If they have rolled again since, that
 * stays as it is. Nor does it matter that a later roll has used up being off balance.
 */
function stillNeeded(images: BeforeImage[], state: State): BeforeImage[] {
  const made = images.find((image) => image.kind === Checks.name && !('parts' in image));
  const check = made && state.get(Checks, made.id);
  const latest = standsAlone(check) ? latestCheckIds(state, check.sides[0].characterId) : undefined;
  const rolledAgain = !!latest && (latest.secret ?? latest.open) !== check?.id;

  const neededOf = (condition: StoredCondition | undefined, part: Part): Part[] => {
    if (part.field === 'offBalance') return part.value === condition?.offBalance ? [] : [part];
    if (part.field !== 'checkId') return [part];
    if (latest && latest.open !== check?.id) return [];
    // The check before may itself have been undone.
    return [
      typeof part.value === 'string' && !state.get(Checks, part.value) ? { ...part, value: null } : part,
    ];
  };
  return images.flatMap((image): BeforeImage[] => {
    if (image.kind === LatestSecretChecks.name) return rolledAgain ? [] : [image];
    if (!('parts' in image)) return [image];
    if (image.kind === Checks.name) return rolledAgain ? [] : [image];
    if (image.kind !== Conditions.name) return [image];
    const condition = state.get(Conditions, image.id);
    return [{ ...image, parts: image.parts.flatMap((part) => neededOf(condition, part)) }];
  });
}

export const undo: UndoRules = {
  blank(kind, id) {
    if (kind.name !== Conditions.name) return undefined;
    const characterId = id.slice('condition:'.length);
    return { id, characterId, ...UNHURT, checkId: null, ticks: [], secretTicks: [] };
  },

  stillNeeded,

  reliedOnAt(reversal, restored) {
    const { kind, id } = reversal;
    const wounds = restores(reversal, ...WOUND_FIELDS);
    if (isOf(Characters, reversal)) return onCharacter(reversal, restored);
    if (isOf(Generations, reversal)) return onGeneration(reversal);
    if (isOf(Checks, reversal)) return onCheck(reversal);
    if (isOf(Fights, reversal)) return onFight(reversal);
    // The year decides which skills an advancement may raise.
    if (kind.name === Calendars.name) return [pathTo(kind), pathTo(Advancements)];
    if (CHOICES.includes(kind)) return onChoice(reversal);
    if (kind.name === Conditions.name)
      return wounds ? WOUND_FIELDS.map((field) => pathTo(kind, id, field)) : [];
    const timed = [pathTo(kind, id), ...LATER_STAGES];
    if (kind.name === HouseRuleBook.name) return [...timed, ...childrenMade(restored)];
    return kind.name === Timers.name ? timed : undefined;
  },
};
