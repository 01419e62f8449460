import type { Move, Wait } from '../../../../kernel/game';
import type { Picture } from '../../../../kernel/picture';
import { readEach } from '../../../../kernel/source';
import { RANGES } from '../../content/stats';
import type { CenturyCharacter } from '../character';
import { chaseOf } from './chase-document';
import { chaseEnd, chaseRoll } from './chase-commands';
import { type Action, ACTION_NAMES, type Choice, DEFAULT_ACTIONS, isAttack } from './choice';
import { actionDeclare, standingOrderClear, standingOrderSet } from './declare';
import {
  alliesOf,
  canShoot,
  Encounters,
  type Fighter,
  fightersOf,
  idsOf,
  isStanding,
  looseWeapon,
  opponentsOf,
} from './encounter';
import { timerId, Timers } from './progress';
import { Declarations, slipsOf } from './slips';

// Whom the fights are waiting for, and what each fighter or runner might do.

export function fightWaits(picture: Picture): Wait[] {
  return readEach(picture.list(Encounters), (encounter) => {
    const standing = fightersOf(picture, encounter).filter(isStanding);
    const deadline = picture.get(Timers, timerId(encounter.id))?.at ?? null;
    const declared = slipsOf(picture, Declarations, encounter.id, idsOf(standing));
    return standing
      .filter(({ characterId }) => !declared.has(characterId))
      .map(({ character }) => ({
        seatId: character.ownerId,
        characterId: character.id,
        mutation: actionDeclare.name,
        summary: `${character.name} has yet to declare for round ${encounter.round}.`,
        deadline,
      }));
  }).flat();
}

export function fightMoves(picture: Picture, character: CenturyCharacter): Move[] {
  if (character.encounterId === null) return [];
  const encounter = picture.require(Encounters, character.encounterId);
  const fighters = fightersOf(picture, encounter);
  const fighter = fighters.find(({ characterId }) => characterId === character.id);
  if (!fighter) return [];

  const whose = { encounterId: encounter.id, characterId: character.id };
  const move = (label: string, action: Action, more: Partial<Choice> = {}): Move => ({
    label,
    command: actionDeclare,
    input: { ...whose, round: encounter.round, action, ...more },
  });
  const opponents = opponentsOf(fighter, fighters);
  const ranges = canShoot(character) ? RANGES : (['MELEE'] as const);
  const against = ({ characterId: targetId, character: target }: Fighter) =>
    ranges.flatMap((range) => {
      const whom = `${target.name}${range === 'RANGED' ? ', at range' : ''}`;
      const attacks = ['ALL_OUT', 'CAREFUL'] as const;
      const disarming = looseWeapon(target) ? attacks : [];
      // Any other opponent would do; offering every pair would swamp the list.
      const second = opponents.find(({ characterId }) => characterId !== targetId);
      return [
        ...attacks.map((action) => move(`${ACTION_NAMES[action]} on ${whom}`, action, { range, targetId })),
        ...(second
          ? [
              move(`All-Out attack on ${whom}, split with ${second.character.name}`, 'ALL_OUT', {
                range,
                targetId,
                secondTargetId: second.characterId,
              }),
            ]
          : []),
        ...disarming.map((action) =>
          move(`${ACTION_NAMES[action]} to disarm ${whom}`, action, { range, targetId, disarm: true }),
        ),
        move(`Defend against ${whom}`, 'DEFEND', { range, targetId }),
        ...(character.ownerId === null
          ? [move(`Leave to chance against ${whom}`, 'RANDOM', { range, targetId })]
          : []),
      ];
    });

  // With no gun, one closed entry says why there is no shooting. Defending at range needs none.
  const unshootable = canShoot(character) ? [] : opponents.slice(0, 1);
  return [
    ...opponents.flatMap(against),
    ...unshootable.flatMap(({ characterId: targetId, character: { name } }) => [
      move('Shoot', 'CAREFUL', { range: 'RANGED', targetId }),
      move(`Defend against ${name}, at range`, 'DEFEND', { range: 'RANGED', targetId }),
    ]),
    ...alliesOf(fighter, fighters).map((ally) =>
      move(`Help ${ally.character.name}`, 'HELP', { targetId: ally.characterId }),
    ),
    ...encounter.ground.map(({ item }) => move(`Pick up ${item.name}`, 'OTHER', { itemId: item.id })),
    ...(['TAKE_COVER', 'FLEE', 'OTHER'] as const).map((action) => move(ACTION_NAMES[action], action)),
    ...DEFAULT_ACTIONS.map((action) => ({
      label: `Standing order: ${ACTION_NAMES[action]}`,
      command: standingOrderSet,
      input: { ...whose, action, targetId: isAttack(action) ? opponents[0]?.characterId : null },
    })),
    { label: 'Clear the standing order', command: standingOrderClear, input: whose },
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
