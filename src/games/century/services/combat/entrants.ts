import * as v from 'valibot';
import { playerOf, refTo } from '../../../../kernel/campaign/characters';
import { revealCharacter } from '../../../../kernel/commands/visibility';
import { about } from '../../../../kernel/input/described';
import { flag, id, inputType, list, maybe, name } from '../../../../kernel/input/shapes';
import { type Field, INVALID_INPUT, LIMIT_EXCEEDED } from '../../../../kernel/rules/refusals';
import type { Scene } from '../../../../kernel/referee/scene';
import { readEach } from '../../../../kernel/state/source';
import type { Turn } from '../../../../kernel/referee/turn';
import { COMBAT_LIMITS, COMBAT_REFUSALS, COMBAT_RULES } from '../../content/rules/combat';
import { SECRET_RULES } from '../../content/rules/secrets';
import { type CenturyCharacter, Characters } from '../character';
import { faultsIfOut } from '../condition';
import { type Encounter, type Fighter, fightersOf, idsOf, type Place, type Situation } from './encounter';
import { situationInput } from './inputs';

// The checks on those who are about to enter a fight or a chase, and their entry.

const rule = COMBAT_RULES.rounds;

/** A situation that adds nothing is none. */
export const situationOf = (given: Situation | null): Situation | null =>
  given && (given.modifier !== 0 || given.advantage) ? given : null;

export const entrantShape = inputType('CenturyCombatantInput', 'Someone who enters a fight.', {
  characterId: about(
    id,
    'Fighter',
    'Who. They must be conscious, and in no other fight. A hidden NPC becomes masked.',
  ),
  side: about(
    name,
    'Side',
    'Any name for their side, which the table reads. Case and spacing do not make it another.',
  ),
  autopilot: about(
    flag(),
    'On autopilot',
    'For an NPC: no round waits for them, and their mode and target are drawn unless the GM declares.',
  ),
  situation: about(maybe(situationInput), 'Situation', 'A modifier or Advantage that they start with.'),
});
export type Entrant = v.InferOutput<typeof entrantShape>;

export const entrantsShape = v.pipe(
  list(entrantShape, COMBAT_LIMITS.fighters),
  v.minLength(1, 'must name someone'),
);

/**
 * Looks up those who are to fight or run. Each must be conscious, and named once.
 * The first `meant` of them were picked in order to be shown, so that needs no warning.
 */
export function findAble(
  scene: Scene,
  named: { id: string; field: Field }[],
  meant: number,
): (CenturyCharacter | undefined)[] {
  return readEach([...named.entries()], ([index, { id, field }]) => {
    const character = scene.findInPlay(Characters, id, field);
    if (character && named.findIndex((other) => other.id === id) < index) {
      return scene.refuse(INVALID_INPUT(`${character.name} is named twice.`, { field }));
    }
    if (!character) return undefined;
    scene.refuse(...faultsIfOut(character, field));
    const warn = (message: string) =>
      scene.warn(COMBAT_REFUSALS.REVEALS_CHARACTER(message, { field, rule: SECRET_RULES.fighters }));
    if (index < meant || character.visibility === 'OPEN') return character;
    if (character.visibility === 'HIDDEN')
      warn(`${character.name} is hidden, and this shows the table their name and description.`);
    if (character.lentToId !== null) warn(`The table will see which player acts for ${character.name}.`);
    return character;
  });
}

const sideKey = (side: string) => side.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();

/** A side keeps the spelling that it was first given. */
export function spell(entrants: Entrant[], places: readonly Place[]): Entrant[] {
  const known = [...places, ...entrants].map(({ side }) => side);
  return entrants.map((entrant) => ({
    ...entrant,
    side: known.find((side) => sideKey(side) === sideKey(entrant.side)) ?? entrant.side,
  }));
}

export function checkAutopilot(scene: Scene, character: CenturyCharacter, field: Field): void {
  if (playerOf(character) === null) return;
  const message = `${character.name} has a player, so cannot be put on autopilot.`;
  scene.refuse(INVALID_INPUT(message, { field, rule: COMBAT_RULES.autopilot }));
}

export function checkRoomInFight(scene: Scene, fighters: number): void {
  if (fighters <= COMBAT_LIMITS.fighters) return;
  const message = `A fight holds at most ${COMBAT_LIMITS.fighters} fighters, counting those who are down or gone.`;
  scene.refuse(LIMIT_EXCEEDED(message, { field: 'combatants', rule }));
}

/** `places` are those of the fight that they join. The first `prepared` entrants were named beforehand, not in this input. */
export function findEntrants(
  scene: Scene,
  entrants: Entrant[],
  {
    places = [],
    prepared = 0,
    openSheets,
  }: { places?: readonly Place[] | undefined; prepared?: number; openSheets: boolean },
): Fighter[] {
  const pathTo = (index: number, key: keyof Entrant): Field =>
    index < prepared ? 'preparedId' : `combatants.${index - prepared}.${key}`;
  const characters = findAble(
    scene,
    entrants.map(({ characterId }, index) => ({ id: characterId, field: pathTo(index, 'characterId') })),
    openSheets ? entrants.length : prepared,
  );
  return spell(entrants, places).flatMap(({ characterId, side, autopilot, situation }, index): Fighter[] => {
    const character = characters[index];
    if (!character) return [];
    if (character.encounterId !== null) {
      const message = `${character.name} is already in a fight.`;
      scene.refuse(COMBAT_REFUSALS.ALREADY_ENGAGED(message, { field: pathTo(index, 'characterId'), rule }));
    }
    if (autopilot) checkAutopilot(scene, character, pathTo(index, 'autopilot'));
    const arrival =
      places.find((place) => place.characterId === characterId)?.arrival ?? places.length + index;
    const fresh = { status: 'STANDING', insultBonus: false, canShoot: false } as const;
    return [
      { characterId, side, ...fresh, autopilot, situation: situationOf(situation), arrival, character },
    ];
  });
}

/** Nobody fights or runs unseen. A mask stays on unless the GM asks otherwise. */
export const bringIntoView = (turn: Turn, characterId: string, openSheets: boolean): void =>
  revealCharacter(turn, characterId, openSheets ? 'OPEN' : 'MASKED');

/** Marks the newcomers as in the fight, and returns what its event says of them. */
export function enlist(turn: Turn, encounter: Encounter, newcomers: Fighter[], openSheets: boolean) {
  const ids = idsOf(newcomers);
  for (const characterId of ids) {
    bringIntoView(turn, characterId, openSheets);
    turn.update(Characters, characterId, { encounterId: encounter.id });
  }
  return {
    encounterId: encounter.id,
    combatants: fightersOf(turn.state, encounter)
      .filter(({ characterId }) => ids.includes(characterId))
      .map(({ character, side }) => ({ character: refTo(character), side })),
  };
}
