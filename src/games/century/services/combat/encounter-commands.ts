import * as v from 'valibot';
import { refTo } from '../../../../kernel/characters';
import { defineCommand } from '../../../../kernel/command';
import { type Field, INVALID_INPUT, LIMIT_EXCEEDED } from '../../../../kernel/refusals';
import type { Scene } from '../../../../kernel/scene';
import { id, int, list, maybe, name, or, record } from '../../../../kernel/shapes';
import { readEach } from '../../../../kernel/source';
import type { Turn } from '../../../../kernel/turn';
import { COMBAT_LIMITS, COMBAT_REFUSALS, COMBAT_RULES } from '../../content/rules/combat';
import { type CenturyCharacter, Characters } from '../character';
import { faultsIfOut, KNOCKOUT_MINUTES, LONGEST_KNOCKOUT } from '../condition';
import {
  Encounters,
  type Fighter,
  fightersOf,
  findFight,
  findFighter,
  idsOf,
  type Place,
  refreshed,
} from './encounter';
import { EncounterJoined, EncounterStarted } from './events';
import { endFight } from './progress';
import { withdrawFighters } from './upkeep';
import { viewEncounter } from './encounter-queries';

// Who is in a fight: starting one, joining it, leaving it and calling it off.

const rule = COMBAT_RULES.rounds;
const entrantShape = record({ characterId: id, side: name });
const entrantsShape = v.pipe(list(entrantShape, COMBAT_LIMITS.fighters), v.minLength(1, 'must name someone'));

/** Looks up those who are to fight or run. Each must be conscious, and named once. */
export function findAble(
  scene: Scene,
  named: { id: string; field: Field }[],
): (CenturyCharacter | undefined)[] {
  return readEach([...named.entries()], ([index, { id, field }]) => {
    const character = scene.findInPlay(Characters, id, field);
    if (character && named.findIndex((other) => other.id === id) < index) {
      return scene.refuse(INVALID_INPUT(`${character.name} is named twice.`, { field }));
    }
    if (character) scene.refuse(...faultsIfOut(character, field));
    return character;
  });
}

const sideKey = (side: string) => side.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();

/** A side keeps the spelling that it was first given. */
function spell<Entrant extends { side: string }>(entrants: Entrant[], places: readonly Place[]): Entrant[] {
  const known = [...places, ...entrants].map(({ side }) => side);
  return entrants.map((entrant) => ({
    ...entrant,
    side: known.find((side) => sideKey(side) === sideKey(entrant.side)) ?? entrant.side,
  }));
}

function findEntrants(scene: Scene, entrants: v.InferOutput<typeof entrantShape>[]): Fighter[] {
  const fieldAt = (index: number) => `combatants.${index}.characterId`;
  const characters = findAble(
    scene,
    entrants.map(({ characterId }, index) => ({ id: characterId, field: fieldAt(index) })),
  );
  return entrants.flatMap((entrant, index): Fighter[] => {
    const character = characters[index];
    if (character?.encounterId) {
      const message = `${character.name} is already in a fight.`;
      scene.refuse(COMBAT_REFUSALS.ALREADY_ENGAGED(message, { field: fieldAt(index), rule }));
    }
    return character
      ? [{ ...entrant, character, status: 'STANDING', insultBonus: false, canShoot: false }]
      : [];
  });
}

function enlist(turn: Turn, encounterId: string, fighters: Fighter[]) {
  for (const { characterId } of fighters) turn.update(Characters, characterId, { encounterId });
  return {
    encounterId,
    combatants: fighters.map(({ character, side }) => ({ character: refTo(character), side })),
  };
}

export const encounterStart = defineCommand({
  name: 'centuryEncounterStart',
  by: 'GM',
  input: record({
    combatants: entrantsShape,
    name: maybe(name),
    externalId: maybe(name),
    knockoutMinutes: or(int(1, LONGEST_KNOCKOUT), KNOCKOUT_MINUTES),
  }),
  decide({ combatants, ...settings }, scene) {
    const entrants = spell(combatants, []);
    if (new Set(entrants.map(({ side }) => side)).size < 2) {
      scene.refuse(INVALID_INPUT('A fight needs at least two sides.', { field: 'combatants', rule }));
    }
    const fighters = findEntrants(scene, entrants);
    return (turn) => {
      const { id } = turn.add(Encounters, {
        ...settings,
        round: 1,
        places: fighters.map(refreshed),
        ground: [],
        defaultAction: 'DEFEND',
        lastRound: null,
        ending: null,
        winningSide: null,
      });
      turn.emit(EncounterStarted, enlist(turn, id, fighters));
      return { encounter: viewEncounter(turn.picture, id) };
    };
  },
});

export const encounterJoin = defineCommand({
  name: 'centuryEncounterJoin',
  by: 'GM',
  input: record({ encounterId: id, combatants: entrantsShape }),
  decide(input, scene) {
    const encounter = findFight(scene, input);
    const fighters = findEntrants(scene, spell(input.combatants, encounter?.places ?? []));
    if (!encounter) return undefined;
    // One who left and comes back takes a new place at the end.
    const others = encounter.places.filter(({ characterId }) => !idsOf(fighters).includes(characterId));
    const places = [...others, ...fighters.map(refreshed)];
    if (places.length > COMBAT_LIMITS.fighters) {
      const message = `A fight holds at most ${COMBAT_LIMITS.fighters} fighters, counting those who are down or gone.`;
      scene.refuse(LIMIT_EXCEEDED(message, { field: 'combatants', rule }));
    }
    return (turn) => {
      turn.update(Encounters, encounter.id, { places });
      turn.emit(EncounterJoined, enlist(turn, encounter.id, fighters));
      return { encounter: viewEncounter(turn.picture, encounter.id) };
    };
  },
});

export const encounterLeave = defineCommand({
  name: 'centuryEncounterLeave',
  by: 'GM',
  input: record({ encounterId: id, characterId: id }),
  decide(input, scene) {
    const encounter = findFight(scene, input);
    const character = scene.find(Characters, input.characterId, 'characterId');
    if (!encounter || !character) return undefined;
    findFighter(scene, fightersOf(scene.state, encounter), character);
    return (turn) => {
      withdrawFighters(turn, [character.id]);
      return { encounter: viewEncounter(turn.picture, encounter.id) };
    };
  },
});

export const encounterEnd = defineCommand({
  name: 'centuryEncounterEnd',
  by: 'GM',
  input: record({ encounterId: id }),
  decide(input, scene) {
    const encounter = findFight(scene, input);
    if (!encounter) return undefined;
    return (turn) => {
      endFight(turn, encounter, 'CALLED_OFF', null);
      return { encounter: viewEncounter(turn.picture, encounter.id) };
    };
  },
});
