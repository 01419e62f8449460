import { type CharacterRef, refTo } from '../../../../kernel/characters';
import { defineCommand } from '../../../../kernel/command';
import { defineEvent } from '../../../../kernel/journal';
import type { Field } from '../../../../kernel/refusals';
import type { Scene } from '../../../../kernel/scene';
import { id, record } from '../../../../kernel/shapes';
import type { Turn } from '../../../../kernel/turn';
import { PLAY_RULES } from '../../content/rules/play';
import { Characters, type FateCharacter } from '../character';
import {
  type Check,
  Checks,
  type CheckView,
  describeCheck,
  openRollOf,
  resultOf,
  viewCheck,
  withSides,
} from './check-document';
import { inflict } from './inflicting';
import { PLAY_REFUSALS } from './refusals';

export const RollAccepted = defineEvent<{ character: CharacterRef; check: CheckView }>(
  'fate.check.accepted',
  ({ character }) => `${character.name} stands on the roll.`,
);

export const CheckSettled = defineEvent<{ check: CheckView }>(
  'fate.check.settled',
  ({ check }) =>
    `${check.sides[0]?.character.name ?? ''}'s ${check.exchange ? 'exchange' : 'check'} is settled. ${describeCheck(check)}`,
);

export function findOpenRoll(scene: Scene, { id, name }: FateCharacter, field: Field) {
  const open = openRollOf(scene.state, id);
  if (!open) {
    const about = { field, rule: PLAY_RULES.final };
    scene.refuse(PLAY_REFUSALS.NO_OPEN_CHECK(`${name} has no roll that can still be changed.`, about));
  }
  return open;
}

/** Makes a check final and lands its wound. One that was never answered is called off. */
export function settle(turn: Turn, open: Check): Check {
  const result = resultOf(turn.state, open);
  const check = turn.update(Checks, open.id, { status: 'FINAL', wound: result?.wound ?? null });
  turn.emit(CheckSettled, { check: viewCheck(turn.state, check) });
  const loser = check.sides[result?.outcome === 'SUCCESS' ? 1 : 0];
  if (loser && check.wound && check.wound !== 'SCRATCHED')
    inflict(turn, loser.characterId, check.wound, null);
  return check;
}

const withStanding = (check: Check, characterId: string) =>
  withSides(check, (side) => (side.characterId === characterId ? { ...side, stands: true } : side));

const allStand = ({ status, sides }: Check) => status === 'OPEN' && sides.every(({ stands }) => stands);

/** Stands, unannounced, on a roll that the character is leaving behind. It is never an exchange. */
export function moveOn(turn: Turn, characterId: string): void {
  const open = openRollOf(turn.state, characterId);
  if (!open) return;
  const check = withStanding(open.check, characterId);
  turn.put(Checks, allStand(check) ? { ...check, status: 'FINAL' } : check);
}

export const checkAccept = defineCommand({
  name: 'fateCheckAccept',
  by: 'PLAYER',
  input: record({ characterId: id }),
  decide({ characterId }, scene) {
    const character = scene.play(Characters, characterId);
    const open = character && findOpenRoll(scene, character, 'characterId');
    if (!open) return undefined;
    return (turn) => {
      let check = turn.put(Checks, withStanding(open.check, characterId));
      if (allStand(check)) check = settle(turn, check);
      else turn.emit(RollAccepted, { character: refTo(character), check: viewCheck(turn.state, check) });
      return { check: viewCheck(turn.picture, check) };
    };
  },
});

export const checkSettle = defineCommand({
  name: 'fateCheckSettle',
  by: 'GM',
  input: record({ checkId: id }),
  decide({ checkId }, scene) {
    const check = scene.find(Checks, checkId, 'checkId');
    if (!check) return undefined;
    if (check.status === 'FINAL') {
      const about = { field: 'checkId', rule: PLAY_RULES.final };
      return scene.refuse(PLAY_REFUSALS.NO_OPEN_CHECK('That check is already final.', about));
    }
    return (turn) => ({ check: viewCheck(turn.picture, settle(turn, check)) });
  },
});
