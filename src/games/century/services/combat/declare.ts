import { defineCommand } from '../../../../kernel/referee/command';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import type { Scene } from '../../../../kernel/referee/scene';
import { flag, id, int, list, maybe, name, oneOf, or, record, text } from '../../../../kernel/input/shapes';
import { RANGES, STATS } from '../../content/stats';
import { type CenturyCharacter, Characters } from '../character';
import { playConscious } from '../condition';
import { knackNamed, warnOfMissingKnack } from '../named-knacks';
import { LUCKS } from '../rolling';
import { ACTIONS, DEFAULT_ACTIONS, plainChoice } from './choice';
import { type Encounter, findFight, findFighter, idsOf, refInFight } from './encounter';
import { ActionDeclared, StandingOrderCleared, StandingOrderSet } from './events';
import { checkChoice, type InFight } from './legality';
import { moveOn } from './progress';
import { checkNotReplaying } from './replay';
import { Declarations, isReplay, seal, slipsOf, StandingOrders } from './slips';
import { viewEncounter } from './encounter-queries';

function findInFight(scene: Scene, encounter?: Encounter, character?: CenturyCharacter): InFight | undefined {
  if (encounter) checkNotReplaying(scene, encounter);
  const fighter = encounter && character && findFighter(scene, encounter, character);
  return fighter && { encounter, fighter };
}

const whose = { encounterId: id, characterId: id };
const aim = { range: or(oneOf(RANGES), 'MELEE'), targetId: maybe(id) };

export const actionDeclare = defineCommand({
  name: 'centuryActionDeclare',
  by: 'PLAYER',
  input: record({
    ...whose,
    round: maybe(int()),
    action: oneOf(ACTIONS),
    ...aim,
    secondTargetId: maybe(id),
    disarm: flag(),
    itemId: maybe(id),
    ability: maybe(record({ stat: oneOf(STATS), knack: maybe(name) })),
    luck: maybe(oneOf(LUCKS)),
    note: maybe(text),
    faces: maybe(list(int())),
    insultFaces: maybe(list(int())),
    unarmed: flag(),
  }),
  decide({ encounterId, characterId, round: named, ability, ...given }, scene) {
    const found = findFight(scene, { encounterId, round: named });
    const inFight = findInFight(scene, found, playConscious(scene, characterId));
    if (!inFight) return undefined;
    const { encounter, fighter } = inFight;
    if (ability) warnOfMissingKnack(scene, fighter.character, ability.knack, 'ability.knack');
    const choice = checkChoice(scene, inFight, {
      ...given,
      ability: ability && { stat: ability.stat, knack: knackNamed(fighter.character, ability.knack) },
    });
    const { round } = encounter;

    return (turn) => {
      const declarations = slipsOf(turn.state, Declarations, encounterId, idsOf(encounter.places));
      const changed = declarations.has(characterId);
      const commitment = seal(turn, {
        encounterId,
        round,
        characterId,
        seatId: scene.actor.id,
        choice,
        kept: isReplay(declarations),
      });
      turn.announce(ActionDeclared, {
        encounterId,
        round,
        character: refInFight(turn.state, encounter, characterId),
        changed,
        commitment,
      });
      moveOn(turn, encounter);
      return { encounter: viewEncounter(turn.picture, encounterId) };
    };
  },
});

export const standingOrderSet = defineCommand({
  name: 'centuryStandingOrderSet',
  by: 'PLAYER',
  input: record({ ...whose, action: oneOf([...DEFAULT_ACTIONS, 'RANDOM']), ...aim, unarmed: flag() }),
  decide({ encounterId, characterId, ...given }, scene) {
    const inFight = findInFight(
      scene,
      findFight(scene, { encounterId }),
      scene.play(Characters, characterId),
    );
    if (!inFight) return undefined;
    const choice = checkChoice(scene, inFight, { ...plainChoice(given.action), ...given });
    return (turn) => {
      const commitment = seal(turn, {
        encounterId,
        round: null,
        characterId,
        seatId: scene.actor.id,
        choice,
      });
      turn.announce(StandingOrderSet, {
        encounterId,
        character: refInFight(turn.state, inFight.encounter, characterId),
        commitment,
      });
      return { encounter: viewEncounter(turn.picture, encounterId) };
    };
  },
});

export const standingOrderClear = defineCommand({
  name: 'centuryStandingOrderClear',
  by: 'PLAYER',
  input: record(whose),
  decide({ encounterId, characterId }, scene) {
    const inFight = findInFight(
      scene,
      findFight(scene, { encounterId }),
      scene.play(Characters, characterId),
    );
    if (!inFight) return undefined;
    const order = slipsOf(scene.state, StandingOrders, encounterId, [characterId]).get(characterId);
    if (!order) {
      return scene.refuse(
        INVALID_INPUT(`${inFight.fighter.character.name} has no standing order.`, { field: 'characterId' }),
      );
    }
    return (turn) => {
      turn.remove(StandingOrders, order.id);
      turn.announce(StandingOrderCleared, {
        encounterId,
        character: refInFight(turn.state, inFight.encounter, characterId),
      });
      return { encounter: viewEncounter(turn.picture, encounterId) };
    };
  },
});
