import { refTo } from '../../../../kernel/campaign/characters';
import { Turn } from '../../../../kernel/referee/turn';
import type { FateCharacter } from '../character';
import { settle } from '../play/settling';
import { followFight, stopTimer, timeCheck } from '../play/deadlines';
import { exchangesOf, type Fight, Fights } from './documents';
import { FighterLeft } from './events';
import { announceEnd } from './rounds';

/** Ends a fight at the GM's word. Its exchanges are settled as they stand. */
export function breakUp(turn: Turn, { id }: Fight): void {
  // First, so that settling the last exchange opens no new round.
  const fight = turn.update(Fights, id, { over: true });
  for (const check of exchangesOf(turn.state, fight)) timeCheck(turn, settle(turn, check));
  stopTimer(turn, id);
  announceEnd(turn, fight);
}

export function leaveFight(turn: Turn, fight: Fight, fighter: FateCharacter): void {
  turn.update(Fights, fight.id, {
    fighters: fight.fighters.filter(({ characterId }) => characterId !== fighter.id),
  });
  turn.announce(FighterLeft, { fightId: fight.id, character: refTo(fighter) });
  followFight(turn, fight.id);
}
