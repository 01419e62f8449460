import { about } from '../../../../kernel/input/described';
import { commandInput, int, maybe, name, or } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import type { Scene } from '../../../../kernel/referee/scene';
import type { Turn } from '../../../../kernel/referee/turn';
import { KNOCKOUT_HINT } from '../../content/explanations';
import { COMBAT_RULES } from '../../content/rules/combat';
import { Characters } from '../character';
import { KNOCKOUT_MINUTES, LONGEST_KNOCKOUT } from '../condition';
import { externalId } from '../inputs';
import {
  type Encounter,
  Encounters,
  type Fighter,
  findFight,
  findFighter,
  idsOf,
  refreshed,
} from './encounter';
import { checkRoomInFight, enlist, type Entrant, entrantsShape, findEntrants, spell } from './entrants';
import { EncounterJoined, EncounterStarted } from './events';
import { encounterId, fighterEntries, openSheets } from './inputs';
import { endFight } from './progress';
import { withdrawFighters } from './upkeep';
import { viewEncounter } from './encounter-queries';

// Who is in a fight: starting one, joining it, leaving it and calling it off.

const rule = COMBAT_RULES.rounds;

export const encounterEntries = {
  combatants: about(entrantsShape, 'Fighters', 'Up to 50 fighters, on two or more sides.'),
  name: about(maybe(name), 'Name of the fight', 'What to call it.', { advanced: true }),
  externalId: about(externalId, 'External id', "Your own id for it, such as a thread's."),
  knockoutMinutes: about(
    or(int(1, LONGEST_KNOCKOUT), KNOCKOUT_MINUTES),
    'Minutes that a knockout lasts',
    "How long a knockout in it lasts, by the campaign's clock.",
    { advanced: true, hint: KNOCKOUT_HINT },
  ),
};

export function checkSides(scene: Scene, entrants: Entrant[]): void {
  if (new Set(spell(entrants, []).map(({ side }) => side)).size > 1) return;
  scene.refuse(INVALID_INPUT('A fight needs at least two sides.', { field: 'combatants', rule }));
}

export function startFight(
  turn: Turn,
  settings: Pick<Encounter, 'name' | 'secretName' | 'externalId' | 'knockoutMinutes'>,
  fighters: Fighter[],
  openSheets: boolean,
) {
  const encounter = turn.add(Encounters, {
    ...settings,
    round: 1,
    places: fighters.map(refreshed),
    ground: [],
    defaultAction: 'DEFEND',
    lastRound: null,
    ending: null,
    winningSide: null,
  });
  turn.announce(EncounterStarted, enlist(turn, encounter, fighters, openSheets));
  return { encounter: viewEncounter(turn.picture, encounter.id) };
}

export const encounterStart = defineCommand({
  name: 'centuryEncounterStart',
  by: 'GM',
  handlesHidden: true,
  input: commandInput('A new fight.', {
    ...encounterEntries,
    openSheets,
  }),
  decide({ combatants, openSheets, ...settings }, scene) {
    checkSides(scene, combatants);
    const fighters = findEntrants(scene, combatants, { openSheets });
    return (turn) => startFight(turn, { ...settings, secretName: false }, fighters, openSheets);
  },
});

export const encounterJoin = defineCommand({
  name: 'centuryEncounterJoin',
  by: 'GM',
  handlesHidden: true,
  input: commandInput('Newcomers to a fight.', {
    encounterId,
    combatants: about(entrantsShape, 'Fighters', 'Who joins, on sides old or new.'),
    openSheets,
  }),
  decide(input, scene) {
    const { openSheets } = input;
    const encounter = findFight(scene, input);
    const fighters = findEntrants(scene, input.combatants, { places: encounter?.places, openSheets });
    if (!encounter) return undefined;
    // One who left and comes back takes a new place at the end.
    const others = encounter.places.filter(({ characterId }) => !idsOf(fighters).includes(characterId));
    const places = [...others, ...fighters.map(refreshed)];
    checkRoomInFight(scene, places.length);
    return (turn) => {
      turn.announce(
        EncounterJoined,
        enlist(turn, turn.update(Encounters, encounter.id, { places }), fighters, openSheets),
      );
      return { encounter: viewEncounter(turn.picture, encounter.id) };
    };
  },
});

export const encounterLeave = defineCommand({
  name: 'centuryEncounterLeave',
  by: 'GM',
  input: commandInput('Someone who surrenders, is carried off or otherwise stops fighting.', {
    ...fighterEntries,
  }),
  decide(input, scene) {
    const encounter = findFight(scene, input);
    const character = scene.find(Characters, input.characterId, 'characterId');
    if (!encounter || !character) return undefined;
    findFighter(scene, encounter, character);
    return (turn) => {
      withdrawFighters(turn, [character.id]);
      return { encounter: viewEncounter(turn.picture, encounter.id) };
    };
  },
});

export const encounterEnd = defineCommand({
  name: 'centuryEncounterEnd',
  by: 'GM',
  input: commandInput('A fight to call off.', {
    encounterId,
  }),
  decide(input, scene) {
    const encounter = findFight(scene, input);
    if (!encounter) return undefined;
    return (turn) => {
      endFight(turn, encounter, 'CALLED_OFF', null);
      return { encounter: viewEncounter(turn.picture, encounter.id) };
    };
  },
});
