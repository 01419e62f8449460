import { playerOf } from '../../../../kernel/campaign/characters';
import type { Command } from '../../../../kernel/referee/command';
import type { Move } from '../../../../kernel/game';
import { toldApart } from '../../../../kernel/text/names';
import { titled } from '../../../../kernel/text/phrases';
import type { Picture } from '../../../../kernel/secrets/picture';
import { KNACKS } from '../../content/knacks';
import { type Range, RANGES } from '../../content/stats';
import { type CenturyCharacter, isArmed } from '../character';
import { chaseEnd, chaseRoll } from './chase-commands';
import { chaseOf } from './chase-document';
import { type Action, ACTION_NAMES, type Choice, DEFAULT_ACTIONS, isAttack } from './choice';
import { roundResolve } from './deadlines';
import { actionDeclare, standingOrderClear, standingOrderSet } from './declare';
import {
  alliesOf,
  type Encounter,
  Encounters,
  type Fighter,
  idsOf,
  knownFighters,
  opponentsOf,
} from './encounter';
import { extrasRetire } from './extras';
import { autopilotSet, situationSet } from './fighter-commands';
import { encounterSpring, PreparedEncounters } from './prepared-encounters';
import { canShoot, looseWeapon, secretWeaponFor } from './weapons';

// What each fighter or runner might do.

/**
 * How many opponents are offered with every variation. The rest get the two plain attacks, so that the lists
 * of a whole crowd stay small. A GM asks for many NPCs' lists at once, and a player for one.
 */
const OFFERED_IN_FULL = { npc: 5, player: 15 };

const ATTACKS = ['ALL_OUT', 'CAREFUL'] as const;

/** The knacks that the game offers as special abilities. */
const ABILITIES = ['EMOTIONS', 'HYPNOSIS', 'GHOSTS', 'SUMMONING_ORPHANS'];

type Declare = (label: string, action: Action, more?: Partial<Choice>) => Move;

function describeAim(attacker: CenturyCharacter, target: Fighter, range: Range): string {
  const drawn = secretWeaponFor(attacker, { action: 'CAREFUL', range, unarmed: false });
  return `${target.character.name}${range === 'RANGED' ? ', at range' : ''}${drawn ? `, drawing ${drawn.name}` : ''}`;
}

const plainAttacks = (declare: Declare, attacker: CenturyCharacter, target: Fighter, range: Range) =>
  ATTACKS.map((action) =>
    declare(`${ACTION_NAMES[action]} on ${describeAim(attacker, target, range)}`, action, {
      range,
      targetId: target.characterId,
    }),
  );

function allMovesAgainst(
  declare: Declare,
  attacker: CenturyCharacter,
  target: Fighter,
  opponents: Fighter[],
): Move[] {
  const {
    characterId: targetId,
    character: { name },
  } = target;
  // Any other opponent would do; offering every pair would swamp the list.
  const second = opponents.find(({ characterId }) => characterId !== targetId);
  const atRange = (range: Range) => {
    const whom = describeAim(attacker, target, range);
    const aim = { range, targetId };
    return [
      ...plainAttacks(declare, attacker, target, range),
      ...(second
        ? [
            declare(`All-Out attack on ${whom}, split with ${second.character.name}`, 'ALL_OUT', {
              ...aim,
              secondTargetId: second.characterId,
            }),
          ]
        : []),
      ...(looseWeapon(target.character) ? ATTACKS : []).map((action) =>
        declare(`${ACTION_NAMES[action]} to disarm ${whom}`, action, { ...aim, disarm: true }),
      ),
      ...(attacker.ownerId === null ? [declare(`Leave to chance against ${whom}`, 'RANDOM', aim)] : []),
    ];
  };
  return [
    ...(canShoot(attacker) ? RANGES : (['MELEE'] as const)).flatMap(atRange),
    ...(isArmed(attacker) ? ATTACKS : []).map((action) =>
      declare(`${ACTION_NAMES[action]} on ${name}, unarmed`, action, { targetId, unarmed: true }),
    ),
    declare(`Defend against ${name}`, 'DEFEND', { range: 'MELEE', targetId }),
  ];
}

function declarations(encounter: Encounter, fighter: Fighter, fighters: Fighter[]): Move[] {
  const { character, characterId } = fighter;
  const declare: Declare = (label, action, more = {}) => ({
    label,
    command: actionDeclare,
    input: { encounterId: encounter.id, characterId, round: encounter.round, action, ...more },
  });
  const opponents = opponentsOf(fighter, fighters);
  const inFull = OFFERED_IN_FULL[playerOf(character) === null ? 'npc' : 'player'];
  const bestRange = canShoot(character) ? 'RANGED' : 'MELEE';
  const abilities = KNACKS.filter(({ key }) => ABILITIES.includes(key) && character.knacks.includes(key));
  return [
    ...opponents.flatMap((target, index) =>
      index < inFull
        ? allMovesAgainst(declare, character, target, opponents)
        : plainAttacks(declare, character, target, bestRange),
    ),
    // With no gun, one closed entry says why there is no shooting.
    ...(canShoot(character) ? [] : opponents.slice(0, 1)).map((target) =>
      declare('Shoot', 'CAREFUL', { range: 'RANGED', targetId: target.characterId }),
    ),
    ...(character.ownerId === null && opponents.length > 1
      ? [declare('Leave mode and target to chance', 'RANDOM')]
      : []),
    ...alliesOf(fighter, fighters).map((ally) =>
      declare(`Help ${ally.character.name}`, 'HELP', { targetId: ally.characterId }),
    ),
    ...toldApart(encounter.ground.map(({ item }) => item)).map(({ id, name }) =>
      declare(`Pick up ${name}`, 'OTHER', { itemId: id }),
    ),
    ...abilities.map(({ key, usualStat }) =>
      declare(`Use an ability: ${titled(key)}`, 'OTHER', { ability: { stat: usualStat, knack: key } }),
    ),
    ...(['TAKE_COVER', 'FLEE', 'OTHER'] as const).map((action) => declare(ACTION_NAMES[action], action)),
  ];
}

function gmMoves(
  { id: encounterId, round }: Encounter,
  { character, autopilot, situation }: Fighter,
): Move[] {
  const move = (label: string, command: Command, more: object = {}): Move => ({
    label,
    command,
    input: { encounterId, ...more },
  });
  const characterIds = [character.id];
  return [
    ...(playerOf(character) === null
      ? [
          move(autopilot ? 'Take off autopilot' : 'Put on autopilot', autopilotSet, {
            characterIds,
            autopilot: !autopilot,
          }),
        ]
      : []),
    move('Give Advantage this round', situationSet, { characterIds, advantage: true, thisRoundOnly: true }),
    move('Give +1 in this fight', situationSet, { characterIds, modifier: 1 }),
    move('Give -1 in this fight', situationSet, { characterIds, modifier: -1 }),
    ...(situation ? [move("Clear the GM's modifier and Advantage", situationSet, { characterIds })] : []),
    move('Retire the extras who are down or gone', extrasRetire),
    move(`Play round ${round} now`, roundResolve, { round }),
  ];
}

export function fightMoves(picture: Picture, character: CenturyCharacter): Move[] {
  if (character.encounterId === null) return [];
  const encounter = picture.require(Encounters, character.encounterId);
  const fighters = knownFighters(picture, encounter).map((known) => ({
    ...known,
    character: { ...(known.sheet ?? { ...character, items: [] }), name: known.name },
  }));
  const fighter = fighters.find(({ characterId }) => characterId === character.id);
  if (!fighter) return [];

  const whose = { encounterId: encounter.id, characterId: character.id };
  const [firstOpponent] = opponentsOf(fighter, fighters);
  return [
    ...declarations(encounter, fighter, fighters),
    ...DEFAULT_ACTIONS.map((action) => ({
      label: `Standing order: ${ACTION_NAMES[action]}`,
      command: standingOrderSet,
      input: { ...whose, action, targetId: isAttack(action) ? firstOpponent?.characterId : null },
    })),
    { label: 'Clear the standing order', command: standingOrderClear, input: whose },
    ...(picture.viewer?.role === 'GM' ? gmMoves(encounter, fighter) : []),
  ];
}

export function chaseMoves(picture: Picture, { id }: CenturyCharacter): Move[] {
  const chase = chaseOf(picture, id);
  if (!chase) return [];
  const { id: chaseId, leg } = chase;
  return [
    { label: `Roll leg ${leg} of the chase`, command: chaseRoll, input: { chaseId, leg } },
    { label: 'End the chase', command: chaseEnd, input: { chaseId } },
  ];
}

export function preparedMoves(picture: Picture, { id, encounterId }: CenturyCharacter): Move[] {
  if (picture.viewer?.role !== 'GM' || encounterId !== null) return [];
  return picture
    .list(PreparedEncounters)
    .filter(({ combatants }) => idsOf(combatants).includes(id))
    .map(({ id: preparedId, name }) => ({
      label: `Spring the prepared fight${name ? `: ${name}` : ''}`,
      command: encounterSpring,
      input: { preparedId },
    }));
}
