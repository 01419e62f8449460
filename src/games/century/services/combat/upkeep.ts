import { playerOf, refTo } from '../../../../kernel/campaign/characters';
import type { Scene } from '../../../../kernel/referee/scene';
import { readEach } from '../../../../kernel/state/source';
import type { Turn } from '../../../../kernel/referee/turn';
import { REFUSALS } from '../../content/refusals';
import { SECRET_RULES } from '../../content/rules/secrets';
import { type CenturyCharacter, Characters } from '../character';
import { Chases, everyoneIn } from './chase-document';
import {
  type Encounter,
  Encounters,
  fightersOf,
  idsOf,
  isPresent,
  isStanding,
  type Place,
  placeOf,
  refInFight,
  refreshed,
} from './encounter';
import { DeclarationDropped, EncounterLeft, FighterSeen, StandingOrderCleared } from './events';
import { moveOn } from './progress';
import { Declarations, discardSlips, SLIPS, slipsOf } from './slips';

// Keeps fights in step with what happens outside their rounds. Nothing here depends on what a slip says.

function updateFight(turn: Turn, encounter: Encounter, leavingIds: readonly string[]): void {
  const { id: encounterId, round } = encounter;
  const declarations = slipsOf(turn.state, Declarations, encounterId, idsOf(encounter.places));
  const places = fightersOf(turn.state, encounter).map((before): Place => {
    if (!isPresent(before)) return refreshed(before);
    const place = refreshed(
      leavingIds.includes(before.characterId)
        ? { ...before, status: 'WITHDRAWN', insultBonus: false }
        : before,
    );
    const character = refTo(before.character);
    const declaration = declarations.get(character.id);
    const masked = before.character.visibility !== 'OPEN';
    if (masked && isPresent(place) && place.status !== before.status)
      turn.announce(FighterSeen, { encounterId, character, standing: isStanding(place) });
    if (!isPresent(place)) {
      turn.update(Characters, character.id, { encounterId: null });
      turn.announce(EncounterLeft, { encounterId, character });
    } else if (declaration && !isStanding(place)) {
      turn.remove(Declarations, declaration.id);
    } else if (declaration && !masked && before.canShoot && !place.canShoot) {
      turn.remove(Declarations, declaration.id);
      turn.announce(DeclarationDropped, {
        encounterId,
        character,
        round,
        reason: 'their ranged weapon is gone',
      });
    }
    return place;
  });
  discardSlips(turn, encounterId, idsOf(places.filter((place) => !isPresent(place))));
  // Left alone when nothing in it moved, so that undoing a change to one fighter does not depend on the others.
  const moved = JSON.stringify(places) !== JSON.stringify(encounter.places);
  if (moved) moveOn(turn, turn.update(Encounters, encounterId, { places }));
}

function updateFights(turn: Turn, characterIds: readonly string[], leavingIds: readonly string[]): void {
  const ids = turn.state
    .requireMany(Characters, characterIds)
    .flatMap(({ encounterId }) => encounterId ?? []);
  const encounters = turn.state.requireMany(Encounters, [...new Set(ids)]);
  readEach(encounters, (encounter) => updateFight(turn, encounter, leavingIds));
}

/**
 * Call last in any command that, outside a round, knocks out, wakes or retires these characters or changes
 * their weapons or knacks. It brings any fight that they are in up to date.
 */
export const fightersChanged = (turn: Turn, characterIds: readonly string[]): void =>
  updateFights(turn, characterIds, []);

/** Takes these characters out of any fight that they are in. */
export const withdrawFighters = (turn: Turn, characterIds: readonly string[]): void =>
  updateFights(turn, characterIds, characterIds);

export const updatePlaces = (
  turn: Turn,
  encounter: Encounter,
  characterIds: readonly string[],
  fields: Partial<Place>,
): Encounter =>
  turn.update(Encounters, encounter.id, {
    places: encounter.places.map((place) =>
      characterIds.includes(place.characterId) ? { ...place, ...fields } : place,
    ),
  });

/** A player reads their character's slips, so a new one starts with none but their own, and off autopilot. */
export function reassigned(turn: Turn, character: CenturyCharacter): void {
  const { id, encounterId } = character;
  if (encounterId === null) return;
  const encounter = turn.state.require(Encounters, encounterId);
  const { round } = encounter;
  const about = { encounterId, character: refInFight(turn.state, encounter, id) };
  if (placeOf(encounter, id)?.autopilot) updatePlaces(turn, encounter, [id], { autopilot: false });
  for (const kind of SLIPS) {
    const slip = slipsOf(turn.state, kind, encounterId, [id]).get(id);
    if (!slip || slip.sealed?.seatId === playerOf(character)) continue;
    turn.remove(kind, slip.id);
    if (kind === Declarations)
      turn.announce(DeclarationDropped, { ...about, round, reason: 'they have a new player' });
    else turn.announce(StandingOrderCleared, about);
  }
}

/** The table goes on seeing as much of everyone who has been in a fight or a chase, until it is over. */
export function checkConcealing(scene: Scene, { id, name }: CenturyCharacter): void {
  const about = { field: 'characterId', rule: SECRET_RULES.fighters };
  const until = (what: string) => `${name} cannot be masked or hidden until their ${what} is over.`;
  if (scene.state.list(Encounters).some((encounter) => placeOf(encounter, id))) {
    scene.refuse(REFUSALS.IN_A_FIGHT(until('fight'), about));
  } else if (scene.state.list(Chases).some((chase) => everyoneIn(chase).includes(id))) {
    scene.refuse(REFUSALS.IN_A_CHASE(until('chase'), about));
  }
}
