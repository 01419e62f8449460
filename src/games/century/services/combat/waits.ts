import { playerOf } from '../../../../kernel/campaign/characters';
import type { Wait } from '../../../../kernel/game';
import type { Picture } from '../../../../kernel/secrets/picture';
import { readEach } from '../../../../kernel/state/source';
import { roundResolve } from './deadlines';
import { actionDeclare } from './declare';
import { type Encounter, Encounters, fightersOf, idsOf, isAwaited, isStanding } from './encounter';
import { timerId, Timers } from './progress';
import { Declarations, slipsOf } from './slips';

function waitsOf(picture: Picture, encounter: Encounter): Wait[] {
  const { id, round, places } = encounter;
  const fighters = fightersOf(picture, encounter);
  const deadline = picture.get(Timers, timerId(id))?.at ?? null;
  const declared = slipsOf(picture, Declarations, id, idsOf(places.filter(isStanding)));
  const missing = fighters.filter((fighter) => isAwaited(fighter) && !declared.has(fighter.characterId));
  if (missing.length > 0) {
    return missing.map(({ character }) => ({
      seatId: playerOf(character),
      characterId: character.id,
      mutation: actionDeclare.name,
      summary: `${character.name} has yet to declare for round ${round}.`,
      deadline,
    }));
  }
  // Everyone is on autopilot, or an undo took away the last fighter who was awaited.
  // The wait names a fighter, since it is among a character's actions that its answer is found.
  const characterId = places.find(isStanding)?.characterId ?? null;
  const summary = `Round ${round} waits for the GM to play it.`;
  return [{ seatId: null, characterId, mutation: roundResolve.name, summary, deadline }];
}

/** Whom the fights are waiting for. */
export const fightWaits = (picture: Picture): Wait[] =>
  readEach(picture.list(Encounters), (encounter) => waitsOf(picture, encounter)).flat();
