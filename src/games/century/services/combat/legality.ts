import { type Field, INVALID_DICE, INVALID_INPUT, NOT_FOUND } from '../../../../kernel/refusals';
import type { Rule } from '../../../../kernel/rules';
import type { Scene } from '../../../../kernel/scene';
import { COMBAT_REFUSALS, COMBAT_RULES } from '../../content/rules/combat';
import { Characters } from '../character';
import { houseRulesOf } from '../house-rules';
import { luckFaults } from '../luck';
import { diceOf } from '../rolling';
import { type Choice, isAttack, mayAttack } from './choice';
import {
  alliesOf,
  canShoot,
  type Encounter,
  type Fighter,
  isPresent,
  looseWeapon,
  opponentsOf,
} from './encounter';
import { planChoice, planInsult } from './plans';

// Whether a fighter may make a choice. It is judged on public facts alone, never on another's slip.

export interface Situation {
  encounter: Encounter;
  fighters: Fighter[];
  fighter: Fighter;
}

const { INVALID_TARGET, NO_RANGED_WEAPON } = COMBAT_REFUSALS;

function findTarget(
  scene: Scene,
  { fighter, fighters }: Situation,
  wanted: { id: string; field: Field; ally?: boolean },
): Fighter | undefined {
  const { id, field, ally } = wanted;
  const named = ({ characterId }: Fighter) => characterId === id;
  const target = (ally ? alliesOf : opponentsOf)(fighter, fighters).find(named);
  const character = target ? undefined : scene.find(Characters, id, field);
  if (!character) return target;

  const other = fighters.filter(isPresent).find(named);
  let fault = `is ${ally ? 'not ' : ''}on the same side`;
  if (!other) fault = 'is not in this fight';
  else if (named(fighter)) fault = 'cannot be their own target';
  else if (!ally && other.side !== fighter.side) fault = 'is already knocked out';
  const rule = ally ? COMBAT_RULES.busy : COMBAT_RULES.target;
  return scene.refuse(INVALID_TARGET(`${character.name} ${fault}.`, { field, rule }));
}

/** The target that is named, or the only one possible. */
function aim(scene: Scene, situation: Situation, { action, targetId }: Choice): Fighter | undefined {
  const { fighter, fighters } = situation;
  const field = 'targetId';
  const ally = action === 'HELP';
  if (targetId !== null) return findTarget(scene, situation, { id: targetId, field, ally });
  if (!mayAttack(action) && action !== 'DEFEND' && !ally) return undefined;
  const candidates = (ally ? alliesOf : opponentsOf)(fighter, fighters);
  if (candidates.length === 1) return candidates[0];
  if (!mayAttack(action)) return undefined;
  const message = `${fighter.character.name} has ${candidates.length} opponents standing, so the attack must name one.`;
  return scene.refuse(INVALID_TARGET(message, { field, rule: COMBAT_RULES.target }));
}

function checkSplit(scene: Scene, situation: Situation, choice: Choice): void {
  const { action, disarm, targetId, secondTargetId: id } = choice;
  if (id === null) return;
  const about = { field: 'secondTargetId', rule: COMBAT_RULES.split };
  if (disarm || (action !== 'ALL_OUT' && action !== 'RANDOM')) {
    scene.refuse(INVALID_TARGET('Only an All-Out attack for hits can have a second target.', about));
  } else if (id === targetId) {
    scene.refuse(INVALID_TARGET('The second target must differ from the first.', about));
  } else findTarget(scene, situation, { id, field: about.field });
}

/** Also asked of the choices that odds are wanted for. */
export function faultsInAttack(
  { character }: Pick<Fighter, 'character'>,
  { action, range, disarm }: Pick<Choice, 'action' | 'range' | 'disarm'>,
  target: Pick<Fighter, 'character'> | undefined,
  path = '',
) {
  const faults = [];
  if (mayAttack(action) && range === 'RANGED' && !canShoot(character)) {
    const about = { field: `${path}range`, rule: COMBAT_RULES.attack };
    faults.push(NO_RANGED_WEAPON(`${character.name} has no ranged weapon.`, about));
  }
  const about = { field: `${path}disarm`, rule: COMBAT_RULES.disarmTerms };
  if (disarm && !isAttack(action)) {
    faults.push(INVALID_INPUT('Only an All-Out or Careful attack can disarm.', about));
  } else if (disarm && target && !looseWeapon(target.character)) {
    faults.push(INVALID_TARGET(`${target.character.name} holds no one-handed weapon.`, about));
  }
  return faults;
}

function checkOtherAction(scene: Scene, { encounter }: Situation, { action, itemId, ability }: Choice): void {
  const misplaced = (field: Field, rule: Rule) =>
    scene.refuse(INVALID_INPUT(`${field} goes only with the action OTHER.`, { field, rule }));
  if (ability && action !== 'OTHER') misplaced('ability', COMBAT_RULES.busy);
  if (itemId === null) return;
  const about = { field: 'itemId', rule: COMBAT_RULES.pickUp };
  if (action !== 'OTHER') misplaced(about.field, about.rule);
  if (ability) scene.refuse(INVALID_INPUT('Picking a weapon up leaves no time for an ability.', about));
  if (!encounter.ground.some(({ item }) => item.id === itemId)) {
    scene.refuse(NOT_FOUND('itemId names no weapon that lies dropped in this fight.', about));
  }
}

function checkDice(scene: Scene, { fighter }: Situation, choice: Choice): void {
  const houseRules = houseRulesOf(scene.state);
  const plan = planChoice(fighter, choice, houseRules);
  scene.refuse(...luckFaults(fighter.character, choice.luck));
  if (!plan && choice.luck) {
    scene.refuse(
      INVALID_INPUT('This action has no roll for luck to go on.', { field: 'luck', rule: COMBAT_RULES.luck }),
    );
  }
  if (plan) scene.checkFaces(choice.faces, diceOf(plan));
  else if (choice.faces) {
    scene.refuse(INVALID_DICE('This action rolls no dice.', { field: 'faces', rule: COMBAT_RULES.busy }));
  }
  scene.checkFaces(choice.insultFaces, diceOf(planInsult(fighter, houseRules)), 'insultFaces');
}

/** Tells the scene of every fault, and returns the choice with any implied target filled in. */
export function checkChoice(scene: Scene, situation: Situation, given: Choice): Choice {
  const { fighter } = situation;
  if (given.action === 'RANDOM' && fighter.character.ownerId !== null) {
    const message = `${fighter.character.name} is not an NPC, so cannot be left to chance.`;
    scene.refuse(INVALID_INPUT(message, { field: 'action', rule: COMBAT_RULES.chance }));
  }
  const target = aim(scene, situation, given);
  const choice = { ...given, targetId: target?.characterId ?? null };
  scene.refuse(...faultsInAttack(fighter, choice, target));
  checkSplit(scene, situation, choice);
  checkOtherAction(scene, situation, choice);
  checkDice(scene, situation, choice);
  return choice;
}
