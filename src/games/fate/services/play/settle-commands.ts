import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { about, commandInput, id, maybe } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import type { Scene } from '../../../../kernel/referee/scene';
import type { Field } from '../../../../kernel/rules/refusals';
import { PLAY_RULES } from '../../content/rules/play';
import { Characters, type FateCharacter } from '../character';
import { checkAudience, Checks, isSeen } from './check-document';
import { type CheckView, viewFor, withCheck } from './check-view';
import { timeCheck } from './deadlines';
import { type OpenRoll, openRollOf, openRollsOf } from './latest-roll';
import { PLAY_REFUSALS } from './refusals';
import { allStand, settle, withStanding } from './settling';

export const RollAccepted = defineEvent<{ character: CharacterRef; check: CheckView }>(
  'fate.check.accepted',
  ({ character }) => `${character.name} stands on the roll.`,
  { bookkeeping: true },
);

/** The character's roll in that check, or else their latest, among those that the actor sees. It comes whole. */
export function findOpenRoll(
  scene: Scene,
  { id, name }: FateCharacter,
  field: Field,
  checkId: string | null,
): OpenRoll | undefined {
  const { picture } = scene;
  const open =
    checkId === null
      ? openRollOf(picture, id)
      : openRollsOf(picture, id).find(({ check }) => check.id === checkId);
  if (open && isSeen(open.side) && !open.side.asItFalls) {
    return openRollsOf(scene.state, id).find(({ check }) => check.id === open.check.id);
  }
  const where = { field, rule: PLAY_RULES.final };
  return scene.refuse(PLAY_REFUSALS.NO_OPEN_CHECK(`${name} has no roll that can still be changed.`, where));
}

export const whichCheck = about(
  maybe(id),
  'Check',
  'The check that the roll is in, for a fighter who is in several. Left out, the latest that awaits them.',
  { only: 'PROGRAMS' },
);

export const checkAccept = defineCommand({
  name: 'fateCheckAccept',
  by: 'PLAYER',
  input: commandInput('A character who is content with their latest roll.', {
    characterId: about(id, 'Character', 'Who stands.'),
    checkId: whichCheck,
  }),
  decide({ characterId, checkId }, scene) {
    const character = scene.play(Characters, characterId);
    const open = character && findOpenRoll(scene, character, 'characterId', checkId);
    if (!open) return undefined;
    return (turn) => {
      let check = turn.put(Checks, withStanding(open.check, characterId));
      const audience = checkAudience(turn.state, check);
      if (allStand(check)) check = settle(turn, check);
      else
        turn.announce(
          RollAccepted,
          { character: refTo(character), check: viewFor(turn.state, check, audience) },
          audience,
        );
      timeCheck(turn, check);
      return withCheck(turn, check);
    };
  },
});

export const checkSettle = defineCommand({
  name: 'fateCheckSettle',
  by: 'GM',
  input: commandInput('A check to make final.', {
    checkId: about(id, 'Check', 'The check.'),
  }),
  decide({ checkId }, scene) {
    const check = scene.find(Checks, checkId, 'checkId');
    if (!check) return undefined;
    if (check.status === 'FINAL') {
      const where = { field: 'checkId', rule: PLAY_RULES.final };
      return scene.refuse(PLAY_REFUSALS.NO_OPEN_CHECK('That check is already final.', where));
    }
    return (turn) => {
      timeCheck(turn, settle(turn, check));
      return withCheck(turn, check);
    };
  },
});
