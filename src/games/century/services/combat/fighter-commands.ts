import { type CharacterRef, playerOf, refTo } from '../../../../kernel/campaign/characters';
import { about } from '../../../../kernel/input/described';
import { commandInput, flag, maybe } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { type State } from '../../../../kernel/state/state';
import { ended, listed, signed } from '../../../../kernel/text/phrases';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import type { Scene } from '../../../../kernel/referee/scene';
import { readEach } from '../../../../kernel/state/source';
import { COMBAT_RULES } from '../../content/rules/combat';
import { Characters } from '../character';
import { namesOf } from '../phrases';
import {
  type Encounter,
  type Fighter,
  fightersOf,
  findFight,
  findFighter,
  idsOf,
  isPresent,
  type Situation,
} from './encounter';
import { viewEncounter } from './encounter-queries';
import { checkAutopilot, situationOf } from './entrants';
import { encounterId, situationInput, someIds } from './inputs';
import { moveOn } from './progress';
import { updatePlaces } from './upkeep';

// What the GM sets for fighters in a fight under way.

interface OfFighters {
  encounterId: string;
  fighters: CharacterRef[];
}

export const AutopilotSet = defineEvent<OfFighters & { autopilot: boolean }>(
  'century.autopilot.set',
  ({ fighters, autopilot }) => ended(`Autopilot is ${autopilot ? 'on' : 'off'} for ${namesOf(fighters)}`),
  { bookkeeping: true },
);

export const SituationSet = defineEvent<OfFighters & { situation: Situation | null }>(
  'century.situation.set',
  ({ fighters, situation }) => {
    if (!situation) return ended(`The situation makes no difference to ${namesOf(fighters)}`);
    const { modifier, advantage, reason, thisRoundOnly } = situation;
    const effects = [...(modifier === 0 ? [] : [signed(modifier)]), ...(advantage ? ['Advantage'] : [])];
    return ended(
      `${namesOf(fighters)} ${fighters.length > 1 ? 'fight' : 'fights'} with ${listed(effects)}` +
        `${thisRoundOnly ? ' this round' : ''}${reason ? `: ${reason}` : ''}`,
    );
  },
);

const findFighters = (scene: Scene, encounter: Encounter, ids: string[]): (Fighter | undefined)[] =>
  readEach([...ids.entries()], ([index, characterId]) => {
    const field = `characterIds.${index}`;
    const character = scene.find(Characters, characterId, field);
    return character && findFighter(scene, encounter, character, field);
  });

const refsOf = (state: State, encounter: Encounter, ids: string[]) =>
  fightersOf(state, encounter)
    .filter(({ characterId }) => ids.includes(characterId))
    .map(({ character }) => refTo(character));

function npcsIn(scene: Scene, encounter: Encounter): string[] {
  const npcs = fightersOf(scene.state, encounter).filter(
    (fighter) => isPresent(fighter) && playerOf(fighter.character) === null,
  );
  if (npcs.length === 0) {
    const about = { field: 'encounterId', rule: COMBAT_RULES.autopilot };
    scene.refuse(INVALID_INPUT('Everyone in this fight has a player.', about));
  }
  return idsOf(npcs);
}

export const autopilotSet = defineCommand({
  name: 'centuryAutopilotSet',
  by: 'GM',
  input: commandInput('NPCs to put on autopilot, or to take off it.', {
    encounterId,
    characterIds: about(
      maybe(someIds),
      'NPCs',
      'Which. By default, every NPC in the fight whom no player has been lent.',
    ),
    autopilot: about(flag(true), 'On autopilot', 'False takes them off it.'),
  }),
  decide({ encounterId, characterIds, autopilot }, scene) {
    const encounter = findFight(scene, { encounterId });
    if (!encounter) return undefined;
    for (const [index, fighter] of findFighters(scene, encounter, characterIds ?? []).entries()) {
      if (fighter) checkAutopilot(scene, fighter.character, `characterIds.${index}`);
    }
    const ids = characterIds ?? npcsIn(scene, encounter);
    return (turn) => {
      turn.announce(AutopilotSet, { encounterId, fighters: refsOf(turn.state, encounter, ids), autopilot });
      moveOn(turn, updatePlaces(turn, encounter, ids, { autopilot }));
      return { encounter: viewEncounter(turn.picture, encounterId) };
    };
  },
});

export const situationSet = defineCommand({
  name: 'centurySituationSet',
  by: 'GM',
  input: commandInput(
    'A modifier or Advantage for fighters, in place of any before. With neither, it clears theirs.',
    {
      encounterId,
      characterIds: about(someIds, 'For', 'The fighters.'),
      ...situationInput.entries,
    },
  ),
  decide({ encounterId, characterIds, ...given }, scene) {
    const encounter = findFight(scene, { encounterId });
    if (!encounter) return undefined;
    findFighters(scene, encounter, characterIds);
    const situation = situationOf(given);
    return (turn) => {
      updatePlaces(turn, encounter, characterIds, { situation });
      turn.announce(SituationSet, {
        encounterId,
        fighters: refsOf(turn.state, encounter, characterIds),
        situation,
      });
      return { encounter: viewEncounter(turn.picture, encounterId) };
    };
  },
});
