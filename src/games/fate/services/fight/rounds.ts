import { refTo } from '../../../../kernel/campaign/characters';
import { Scene } from '../../../../kernel/referee/scene';
import { Turn } from '../../../../kernel/referee/turn';
import { Documents } from '../../../../kernel/state/state';
import { PLAY_RULES } from '../../content/rules/play';
import type { FateCharacter } from '../character';
import { refsOf } from '../generation/family';
import { settle } from '../play/settling';
import { type Check, partiesTo } from '../play/check-document';
import { PLAY_REFUSALS } from '../play/refusals';
import { downIn, exchangesOf, type Fight, fightOf, Fights, noteActing, sideOf } from './documents';
import { FightEnded, FighterPassed, RoundBegan } from './events';

// How a fight of many moves from round to round.

function standingIn(state: Documents, fight: Fight) {
  const down = downIn(state, fight);
  const standing = fight.fighters.filter(({ characterId }) => !down.includes(characterId));
  return {
    ids: standing.map(({ characterId }) => characterId),
    sides: new Set(standing.map(({ side }) => side)).size,
  };
}

export function announceEnd(turn: Turn, fight: Fight): void {
  const { ids, sides } = standingIn(turn.state, fight);
  turn.announce(FightEnded, { fightId: fight.id, winners: sides === 1 ? refsOf(turn.state, ids) : [] });
}

export function pass(turn: Turn, fightId: string, fighter: FateCharacter): void {
  noteActing(turn, fightId, fighter.id);
  turn.announce(FighterPassed, { fightId, character: refTo(fighter) });
}

/** Calls off the attacks that can no longer be answered, and then ends the round or the fight if it is time. */
export function moveFightOn(turn: Turn, fight: Fight): { calledOff: Check[]; newRound: boolean } {
  const { ids, sides } = standingIn(turn.state, fight);
  const calledOff = exchangesOf(turn.state, fight)
    .filter((check) => check.status === 'UNANSWERED' && !partiesTo(check).every((id) => ids.includes(id)))
    .map((check) => settle(turn, check));
  const quiet = exchangesOf(turn.state, fight).length === 0;
  const newRound = quiet && sides > 1 && ids.every((id) => fight.actedIds.includes(id));
  if (newRound) {
    const { round } = turn.update(Fights, fight.id, { round: fight.round + 1, actedIds: [] });
    turn.emit(RoundBegan, { fightId: fight.id, round });
  } else if (quiet && sides < 2) {
    announceEnd(turn, turn.update(Fights, fight.id, { over: true }));
  }
  return { calledOff, newRound };
}

const rule = PLAY_RULES.rounds;

export function checkTurn(scene: Scene, fight: Fight, { id, name }: FateCharacter): void {
  if (!fight.actedIds.includes(id)) return;
  scene.refuse(
    PLAY_REFUSALS.HAS_ACTED(`${name} has already acted in round ${fight.round}.`, {
      field: 'characterId',
      rule,
    }),
  );
}

/** An exchange is between two who are in one fight, or in none. */
export function checkAttack(scene: Scene, attacker: FateCharacter, target: FateCharacter): void {
  const [fight, theirs] = [fightOf(scene.state, attacker.id), fightOf(scene.state, target.id)];
  const where = { field: 'opponent.characterId', rule };
  if (fight) checkTurn(scene, fight, attacker);
  if (fight?.id !== theirs?.id) {
    const [inside, outside] = fight ? [attacker, target] : [target, attacker];
    scene.refuse(
      PLAY_REFUSALS.NOT_FIGHTING(
        `${outside.name} is not in ${inside.name}'s fight, and has to join it first.`,
        where,
      ),
    );
  } else if (fight && sideOf(fight, attacker.id) === sideOf(fight, target.id)) {
    scene.warn(PLAY_REFUSALS.SAME_SIDE(`${target.name} is on ${attacker.name}'s own side.`, where));
  }
}
