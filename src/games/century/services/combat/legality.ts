import { type Field, INVALID_DICE, INVALID_INPUT, NOT_FOUND } from '../../../../kernel/rules/refusals';
import type { Rule } from '../../../../kernel/rules/rules';
import type { Scene } from '../../../../kernel/referee/scene';
import { sheetAudience } from '../../../../kernel/secrets/visibility';
import { COMBAT_REFUSALS, COMBAT_RULES } from '../../content/rules/combat';
import { RANGES } from '../../content/stats';
import { type CenturyCharacter, Characters } from '../character';
import { type HouseRules, houseRulesOf } from '../house-rules';
import { luckFaults } from '../luck';
import { diceOf, type RollPlan } from '../rolling';
import { ACTION_NAMES, type Choice, isAttack, mayAttack } from './choice';
import {
  alliesOf,
  type Encounter,
  Encounters,
  type Fighter,
  isPresent,
  isStanding,
  opponentsOf,
  type Place,
  placeOf,
} from './encounter';
import { luckIn, planChoice, planInsult } from './plans';
import { canShoot, looseWeapon } from './weapons';

// Whether a fighter may make a choice. It is judged on public facts alone, never on another's slip.

export interface InFight {
  encounter: Encounter;
  fighter: Fighter;
}

const { INVALID_TARGET, NO_RANGED_WEAPON } = COMBAT_REFUSALS;

/** Why the fighter cannot aim at the one in this place, if they cannot. */
function faultInTarget(fighter: Place, other: Place | undefined, ally: boolean): string | null {
  if (!other || !isPresent(other)) return 'is not in this fight';
  if (other.characterId === fighter.characterId) return 'cannot be their own target';
  if ((other.side === fighter.side) !== ally) return `is ${ally ? 'not ' : ''}on the same side`;
  return ally || isStanding(other) ? null : 'is already knocked out';
}

function findTarget(
  scene: Scene,
  { fighter, encounter }: InFight,
  { id, field, ally = false }: { id: string; field: Field; ally?: boolean },
): CenturyCharacter | undefined {
  const character = scene.find(Characters, id, field);
  const fault = faultInTarget(fighter, placeOf(encounter, id), ally);
  if (!character || fault === null) return character;
  const rule = ally ? COMBAT_RULES.busy : COMBAT_RULES.target;
  return scene.refuse(INVALID_TARGET(`${character.name} ${fault}.`, { field, rule }));
}

/** The target that is named, or the only one possible. One left to chance needs none. */
function aim(scene: Scene, inFight: InFight, choice: Choice): CenturyCharacter | undefined {
  const { fighter, encounter } = inFight;
  const { action, targetId, secondTargetId } = choice;
  const field = 'targetId';
  const ally = action === 'HELP';
  if (targetId !== null) return findTarget(scene, inFight, { id: targetId, field, ally });
  if (!mayAttack(action) && action !== 'DEFEND' && !ally) return undefined;
  const candidates = (ally ? alliesOf : opponentsOf)(fighter, encounter.places);
  const [first] = candidates;
  if (first && candidates.length === 1) return scene.state.require(Characters, first.characterId);
  if (!isAttack(action) && !(action === 'RANDOM' && secondTargetId !== null)) return undefined;
  const message = `${fighter.character.name} has ${candidates.length} opponents standing, so the attack must name one.`;
  return scene.refuse(INVALID_TARGET(message, { field, rule: COMBAT_RULES.target }));
}

function checkSplit(scene: Scene, inFight: InFight, choice: Choice): void {
  const { action, disarm, targetId, secondTargetId: id } = choice;
  if (id === null) return;
  const about = { field: 'secondTargetId', rule: COMBAT_RULES.split };
  if (disarm || (action !== 'ALL_OUT' && action !== 'RANDOM')) {
    scene.refuse(INVALID_TARGET('Only an All-Out attack for hits can have a second target.', about));
  } else if (id === targetId) {
    scene.refuse(INVALID_TARGET('The second target must differ from the first.', about));
  } else findTarget(scene, inFight, { id, field: about.field });
}

/** Also asked of the choices that odds are wanted for. */
export function faultsInAttack(
  character: CenturyCharacter,
  { action, range, disarm, unarmed }: Pick<Choice, 'action' | 'range' | 'disarm' | 'unarmed'>,
  target: CenturyCharacter | undefined,
  path = '',
) {
  const faults = [];
  const shoots = mayAttack(action) && range === 'RANGED';
  if (shoots && !canShoot(character)) {
    const about = { field: `${path}range`, rule: COMBAT_RULES.attack };
    faults.push(NO_RANGED_WEAPON(`${character.name} has no ranged weapon.`, about));
  } else if (shoots && unarmed) {
    const about = { field: `${path}unarmed`, rule: COMBAT_RULES.unarmed };
    faults.push(NO_RANGED_WEAPON(`${character.name} cannot shoot with their weapons put away.`, about));
  }
  const about = { field: `${path}disarm`, rule: COMBAT_RULES.disarmTerms };
  if (disarm && !isAttack(action)) {
    faults.push(INVALID_INPUT('Only an All-Out or Careful attack can disarm.', about));
  } else if (disarm && target && !looseWeapon(target)) {
    faults.push(INVALID_TARGET(`${target.name} holds no one-handed weapon.`, about));
  }
  return faults;
}

function checkOtherAction(scene: Scene, { encounter }: InFight, { action, itemId, ability }: Choice): void {
  const misplaced = (doing: string, field: Field, rule: Rule) =>
    scene.refuse(
      INVALID_INPUT(`${doing} takes the whole round, so the action must be "${ACTION_NAMES.OTHER}".`, {
        field,
        rule,
      }),
    );
  if (ability && action !== 'OTHER') misplaced('Using an ability', 'ability', COMBAT_RULES.busy);
  if (itemId === null) return;
  const about = { field: 'itemId', rule: COMBAT_RULES.pickUp };
  if (action !== 'OTHER') misplaced('Picking a weapon up', about.field, about.rule);
  if (ability) scene.refuse(INVALID_INPUT('Picking a weapon up leaves no time for an ability.', about));
  if (!encounter.ground.some(({ item }) => item.id === itemId)) {
    scene.refuse(NOT_FOUND('No such weapon lies dropped in this fight.', about));
  }
}

/** A defender cannot know whether their knack will count, so their dice may suit any attack in view. */
function checkFaces(
  scene: Scene,
  { fighter, encounter }: InFight,
  choice: Choice,
  plan: RollPlan,
  houseRules: HouseRules,
): void {
  const { faces } = choice;
  if (!faces) return;
  const facesGun = opponentsOf(fighter, scene.picture.require(Encounters, encounter.id).places).some(
    (opponent) => opponent.canShoot,
  );
  const fitting = RANGES.filter((range) => range === 'MELEE' || facesGun)
    .map((range) => diceOf(planChoice(fighter, choice, houseRules, [range]) ?? plan))
    .find(({ count }) => count === faces.length);
  scene.checkFaces(faces, fitting ?? diceOf(plan));
}

function checkDice(scene: Scene, inFight: InFight, choice: Choice): void {
  const { fighter } = inFight;
  const houseRules = houseRulesOf(scene.state);
  const plan = planChoice(fighter, choice, houseRules);
  scene.refuse(...luckFaults(fighter.character, choice.luck));
  if (!plan && choice.luck) {
    scene.refuse(
      INVALID_INPUT('This action has no roll for luck to go on.', { field: 'luck', rule: COMBAT_RULES.luck }),
    );
  }
  if (plan) checkFaces(scene, inFight, choice, plan, houseRules);
  else if (choice.faces) {
    scene.refuse(INVALID_DICE('This action rolls no dice.', { field: 'faces', rule: COMBAT_RULES.busy }));
  }
  const insult = planInsult(fighter, luckIn(fighter, choice.luck), houseRules);
  scene.checkFaces(choice.insultFaces, diceOf(insult), 'insultFaces');
}

/** Tells the scene of every fault, and returns the choice with any implied target filled in. */
export function checkChoice(scene: Scene, inFight: InFight, given: Choice): Choice {
  const { fighter } = inFight;
  if (given.action === 'RANDOM' && fighter.character.ownerId !== null) {
    const message = `${fighter.character.name} is not an NPC, so cannot be left to chance.`;
    scene.refuse(INVALID_INPUT(message, { field: 'action', rule: COMBAT_RULES.chance }));
  }
  const target = aim(scene, inFight, given);
  const choice = { ...given, targetId: target?.id ?? null };
  // A refusal to disarm would tell what a masked NPC holds.
  const inView = target && scene.picture.sees(sheetAudience(target)) ? target : undefined;
  scene.refuse(...faultsInAttack(fighter.character, choice, inView));
  checkSplit(scene, inFight, choice);
  checkOtherAction(scene, inFight, choice);
  checkDice(scene, inFight, choice);
  return choice;
}
