import { playerOf } from '../../../../kernel/campaign/characters';
import type { Wait } from '../../../../kernel/game';
import type { Picture } from '../../../../kernel/secrets/picture';
import { type Seen } from '../../../../kernel/secrets/veil';
import { readEach } from '../../../../kernel/state/source';
import { roundResolve } from './deadlines';
import { actionDeclare } from './declare';
import { type Encounter, Encounters, idsOf, isAwaited, isStanding, knownFighters } from './encounter';
import { timerId, Timers } from './progress';
import { Declarations, isReplay, slipsOf } from './slips';

function waitsOf(picture: Picture, encounter: Seen<Encounter>): Wait[] {
  const { id, round, places } = encounter;
  const fighters = knownFighters(picture, encounter);
  const deadline = picture.get(Timers, timerId(id))?.at ?? null;
  const declared = slipsOf(picture, Declarations, id, idsOf(places.filter(isStanding)));
  const missing = fighters.filter((fighter) => isAwaited(fighter) && !declared.has(fighter.characterId));
  if (missing.length > 0 && !isReplay(declared)) {
    return missing.map(({ characterId, name, sheet }) => ({
      // Who has borrowed a masked NPC is a secret.
      seatId: sheet && playerOf(sheet),
      characterId,
      subjectId: id,
      mutation: actionDeclare.name,
      summary: `${name} has yet to declare for round ${round}.`,
      deadline,
    }));
  }
  // Everyone is on autopilot, or an undo handed the declarations back or took away the last fighter awaited.
  const summary = `Round ${round} waits for the GM to play it.`;
  return [{ seatId: null, characterId: null, subjectId: id, mutation: roundResolve.name, summary, deadline }];
}

/** Whom the fights are waiting for. */
export const fightWaits = (picture: Picture): Wait[] =>
  readEach(picture.list(Encounters), (encounter) => waitsOf(picture, encounter)).flat();
