import { refTo } from '../../../../kernel/characters';
import { defineCommand } from '../../../../kernel/command';
import { toKey } from '../../../../kernel/keys';
import { INVALID_INPUT } from '../../../../kernel/refusals';
import type { Scene } from '../../../../kernel/scene';
import { flag, id, int, list, maybe, name, oneOf, or, record, text } from '../../../../kernel/shapes';
import { RANGES, STATS } from '../../content/stats';
import { type CenturyCharacter, Characters } from '../character';
import { playConscious } from '../condition';
import { LUCKS } from '../rolling';
import { ACTIONS, DEFAULT_ACTIONS, plainChoice } from './choice';
import { type Encounter, fightersOf, findFight, findFighter } from './encounter';
import { ActionDeclared, StandingOrderCleared, StandingOrderSet } from './events';
import { checkChoice, type Situation } from './legality';
import { moveOn } from './progress';
import { Declarations, seal, slipsOf, StandingOrders } from './slips';
import { viewEncounter } from './encounter-queries';

function situate(scene: Scene, encounter?: Encounter, character?: CenturyCharacter): Situation | undefined {
  if (!encounter || !character) return undefined;
  const fighters = fightersOf(scene.state, encounter);
  const fighter = findFighter(scene, fighters, character);
  return fighter && { encounter, fighters, fighter };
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
  }),
  decide({ encounterId, characterId, round: named, ability, ...given }, scene) {
    const found = findFight(scene, { encounterId, round: named });
    const situation = situate(scene, found, playConscious(scene, characterId));
    if (!situation) return undefined;
    const choice = checkChoice(scene, situation, {
      ...given,
      ability: ability && { stat: ability.stat, knack: ability.knack && toKey(ability.knack) },
    });
    const { encounter, fighter } = situation;
    const { round } = encounter;

    return (turn) => {
      const changed = slipsOf(turn.state, Declarations, encounterId, [characterId]).size > 0;
      const commitment = seal(turn, { encounterId, round, characterId, seatId: scene.actor.id, choice });
      turn.emit(ActionDeclared, {
        encounterId,
        round,
        character: refTo(fighter.character),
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
  input: record({ ...whose, action: oneOf([...DEFAULT_ACTIONS, 'RANDOM']), ...aim }),
  decide({ encounterId, characterId, ...given }, scene) {
    const situation = situate(scene, findFight(scene, { encounterId }), scene.play(Characters, characterId));
    if (!situation) return undefined;
    const choice = checkChoice(scene, situation, { ...plainChoice(given.action), ...given });
    return (turn) => {
      const commitment = seal(turn, {
        encounterId,
        round: null,
        characterId,
        seatId: scene.actor.id,
        choice,
      });
      turn.emit(StandingOrderSet, { encounterId, character: refTo(situation.fighter.character), commitment });
      return { encounter: viewEncounter(turn.picture, encounterId) };
    };
  },
});

export const standingOrderClear = defineCommand({
  name: 'centuryStandingOrderClear',
  by: 'PLAYER',
  input: record(whose),
  decide({ encounterId, characterId }, scene) {
    const situation = situate(scene, findFight(scene, { encounterId }), scene.play(Characters, characterId));
    if (!situation) return undefined;
    const character = refTo(situation.fighter.character);
    const order = slipsOf(scene.state, StandingOrders, encounterId, [characterId]).get(characterId);
    if (!order) {
      return scene.refuse(
        INVALID_INPUT(`${character.name} has no standing order.`, { field: 'characterId' }),
      );
    }
    return (turn) => {
      turn.remove(StandingOrders, order.id);
      turn.emit(StandingOrderCleared, { encounterId, character });
      return { encounter: viewEncounter(turn.picture, encounterId) };
    };
  },
});
