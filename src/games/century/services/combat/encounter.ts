import * as v from 'valibot';
import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { type Picture } from '../../../../kernel/secrets/picture';
import { type Seen, shown } from '../../../../kernel/secrets/veil';
import { defineKind } from '../../../../kernel/state/documents';
import { toldApart } from '../../../../kernel/text/names';
import type { Field } from '../../../../kernel/rules/refusals';
import type { Scene } from '../../../../kernel/referee/scene';
import type { State } from '../../../../kernel/state/state';
import { int } from '../../../../kernel/input/shapes';
import { COMBAT_REFUSALS, COMBAT_RULES } from '../../content/rules/combat';
import { type CenturyCharacter, Characters, isKnockedOut, itemShape } from '../character';
import { DEFAULT_ACTIONS } from './choice';
import { type Known, knownAmong, sightOf, turnIn } from './masks';
import { roundShape } from './report';
import { showsGun } from './weapons';

export const ENDINGS = ['ONE_SIDE_LEFT', 'NOBODY_LEFT', 'CALLED_OFF'] as const;
export type Ending = (typeof ENDINGS)[number];

export const STATUSES = ['STANDING', 'KNOCKED_OUT', 'FLED', 'WITHDRAWN'] as const;
export type Status = (typeof STATUSES)[number];

/** What the GM adds to a fighter's rolls, as for darkness or an ambush. */
export const situationShape = v.object({
  modifier: int(-100, 100),
  advantage: v.boolean(),
  reason: v.nullable(v.string()),
  thisRoundOnly: v.boolean(),
});
export type Situation = v.InferOutput<typeof situationShape>;

const placeShape = v.object({
  characterId: v.string(),
  side: v.string(),
  status: v.picklist(STATUSES),
  /** Whether last round's insults earned them +1 in this one. */
  insultBonus: v.boolean(),
  /** Kept so that losing the weapon is noticed without looking at what they declared. */
  canShoot: v.boolean(),
  autopilot: v.optional(v.boolean(), false),
  situation: v.nullish(situationShape, null),
  /** When they first joined. It numbers namesakes, who keep their numbers if one leaves and comes back. */
  arrival: v.optional(int(0), 0),
});
export type Place = v.InferOutput<typeof placeShape>;

const shape = v.object({
  id: v.string(),
  name: v.nullable(v.string()),
  /** True if the name was typed in secret, and the GM has not shown it. */
  secretName: v.optional(v.boolean(), false),
  externalId: v.nullable(v.string()),
  round: int(0),
  places: v.array(placeShape),
  ground: v.array(v.object({ item: itemShape, droppedById: v.string() })),
  knockoutMinutes: int(0),
  defaultAction: v.picklist(DEFAULT_ACTIONS),
  lastRound: v.nullable(roundShape),
  ending: v.nullable(v.picklist(ENDINGS)),
  winningSide: v.nullable(v.string()),
});
export type Encounter = v.InferOutput<typeof shape>;

export const Encounters = defineKind<Encounter>({
  name: 'century.encounter',
  noun: 'encounter',
  shape,
  active: (encounter) => encounter.ending === null,
  knownTo: 'everyone',
  fields: {
    ...shown(
      'id',
      'externalId',
      'round',
      'ground',
      'knockoutMinutes',
      'defaultAction',
      'ending',
      'winningSide',
    ),
    secretName: ({ secretName }, viewer) => secretName && viewer?.role === 'GM',
    name: ({ name, secretName }, viewer) => (secretName && viewer?.role !== 'GM' ? null : name),
    places({ places }, viewer, state) {
      const { knows, reads } = sightOf(state, viewer, idsOf(places));
      return places
        .filter(({ characterId }) => knows(characterId))
        .map((place) => (reads(place.characterId) ? place : { ...place, canShoot: false }));
    },
    lastRound({ lastRound, places }, viewer, state) {
      if (!lastRound) return null;
      const sight = sightOf(state, viewer, idsOf(places));
      const turns = lastRound.turns.filter(({ characterId }) => sight.knows(characterId));
      return { ...lastRound, turns: turns.map((turn) => turnIn(sight, turn)) };
    },
  },
});

export interface Fighter extends Place {
  /** Under the name that tells them from any namesake in the fight. */
  character: CenturyCharacter;
}

export const idsOf = (places: readonly { characterId: string }[]): string[] =>
  places.map(({ characterId }) => characterId);

const byArrival = (places: readonly Place[]) => idsOf(places.toSorted((a, b) => a.arrival - b.arrival));

export function fightersOf(state: State, { places }: Pick<Encounter, 'places'>): Fighter[] {
  const characters = toldApart(state.requireMany(Characters, byArrival(places)));
  const byId = new Map(characters.map((character) => [character.id, character]));
  return places.map((place) => ({ ...place, character: byId.get(place.characterId) as CenturyCharacter }));
}

/** A fighter as one viewer knows them. */
export type KnownFighter = Place & Known;

export function knownFighters(picture: Picture, { places }: Seen<Encounter>): KnownFighter[] {
  const byId = new Map(knownAmong(picture, byArrival(places)).map((known) => [known.id, known]));
  return places.map((place) => ({ ...place, ...(byId.get(place.characterId) as Known) }));
}

/** A fighter as the fight's events name them. */
export function refInFight(state: State, encounter: Encounter, id: string): CharacterRef {
  const fighter = fightersOf(state, encounter).find(({ characterId }) => characterId === id);
  return refTo(fighter?.character ?? state.require(Characters, id));
}

/** The same for what befalls a character between rounds, if they are in a fight. */
export const refAmongFighters = (state: State, character: CenturyCharacter): CharacterRef =>
  character.encounterId === null
    ? refTo(character)
    : refInFight(state, state.require(Encounters, character.encounterId), character.id);

// `actions` judges many choices against one fight, and must not search its places for each.
const placeIndexes = new WeakMap<readonly Place[], Map<string, Place>>();

export function placeOf({ places }: Encounter, characterId: string): Place | undefined {
  const index = placeIndexes.get(places) ?? new Map(places.map((place) => [place.characterId, place]));
  placeIndexes.set(places, index);
  return index.get(characterId);
}

export const isStanding = ({ status }: Place): boolean => status === 'STANDING';
/** Standing, or lying where they fell. */
export const isPresent = (place: Place): boolean => isStanding(place) || place.status === 'KNOCKED_OUT';

export const opponentsOf = <Other extends Place>(fighter: Place, all: readonly Other[]): Other[] =>
  all.filter((other) => other.side !== fighter.side && isStanding(other));

export const alliesOf = <Other extends Place>(fighter: Place, all: readonly Other[]): Other[] =>
  all.filter(
    (other) => other.side === fighter.side && other.characterId !== fighter.characterId && isPresent(other),
  );

/** Whether the round waits for their declaration. */
export const isAwaited = (place: Place): boolean => isStanding(place) && !place.autopilot;

/** A fighter's place, brought into line with their sheet. */
export function refreshed({ character, ...place }: Fighter): Place {
  if (!isPresent(place)) return place;
  const status = character.retired ? 'WITHDRAWN' : isKnockedOut(character) ? 'KNOCKED_OUT' : 'STANDING';
  const insultBonus = place.insultBonus && status === 'STANDING';
  return { ...place, status, insultBonus, canShoot: showsGun(character) };
}

/** Looks up a fight that must still be under way, and at this round if one is named. */
export function findFight(
  scene: Scene,
  { encounterId, round = null }: { encounterId: string; round?: number | null },
): Encounter | undefined {
  const encounter = scene.find(Encounters, encounterId, 'encounterId');
  if (encounter?.ending) {
    const about = { field: 'encounterId', rule: COMBAT_RULES.ending };
    return scene.refuse(COMBAT_REFUSALS.ENCOUNTER_OVER('This fight is over.', about));
  }
  if (encounter && round !== null && round !== encounter.round) {
    const message = `The fight is at round ${encounter.round}, not ${round}.`;
    scene.refuse(COMBAT_REFUSALS.WRONG_ROUND(message, { field: 'round', rule: COMBAT_RULES.rounds }));
  }
  return encounter;
}

export function findFighter(
  scene: Scene,
  encounter: Encounter,
  character: CenturyCharacter,
  field: Field = 'characterId',
): Fighter | undefined {
  const place = placeOf(encounter, character.id);
  if (place && isPresent(place)) return { ...place, character };
  const about = { field, rule: COMBAT_RULES.rounds };
  return scene.refuse(COMBAT_REFUSALS.NOT_IN_FIGHT(`${character.name} is not in this fight.`, about));
}
