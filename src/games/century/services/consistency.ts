import { checkOnImport, type Refuse } from '../../../kernel/saves/consistency';
import type { State } from '../../../kernel/state/state';
import { STAT_LIMIT } from '../content/stats';
import { Characters } from './character';
import { knockoutId, Knockouts } from './clock';
import { Chases, everyoneIn, underWay } from './combat/chase-document';
import { Encounters, idsOf, isPresent, placeOf } from './combat/encounter';
import { timerId, Timers } from './combat/progress';

// What an import must hold to, so that the campaign plays on for every seat.

const NOBODY = 'names no character';

/** The table knows of everyone in a fight or a chase. */
function checkNoneHidden(state: State, ids: string[], refuse: Refuse): void {
  const concealed = state.requireMany(Characters, ids).find(({ visibility }) => visibility === 'HIDDEN');
  if (concealed) refuse([], `is under way, so ${concealed.name} cannot be hidden`);
}

export const consistency = [
  checkOnImport(Encounters, ({ ending, places }, state, refuse) => {
    if (ending === null) checkNoneHidden(state, idsOf(places), refuse);
  }),
  checkOnImport(Characters, (character, state, refuse) => {
    const { id, stats, estate, encounterId } = character;
    for (const [stat, value] of Object.entries(stats)) {
      if (Math.abs(value) > STAT_LIMIT)
        refuse(['stats', stat], `must be from -${STAT_LIMIT} to ${STAT_LIMIT}`);
    }
    for (const [index, { characterId }] of estate?.staff.entries() ?? []) {
      if (!state.get(Characters, characterId)) refuse(['estate', 'staff', index, 'characterId'], NOBODY);
    }
    if (encounterId === null) return;
    const encounter = state.require(Encounters, encounterId);
    const place = placeOf(encounter, id);
    if (encounter.ending !== null || !place || !isPresent(place))
      refuse(['encounterId'], 'names no fight that they are in');
  }),
  checkOnImport(Chases, (chase, state, refuse) => {
    if (underWay(chase)) checkNoneHidden(state, everyoneIn(chase), refuse);
  }),
  checkOnImport(Timers, ({ id, encounterId }, state, refuse) => {
    if (state.get(Encounters, encounterId)?.ending !== null)
      refuse(['encounterId'], 'names no fight under way');
    if (id !== timerId(encounterId))
      refuse(['id'], `must be ${timerId(encounterId)}, by which its fight finds it`);
  }),
  checkOnImport(Knockouts, ({ id, characterId }, state, refuse) => {
    if (!state.get(Characters, characterId)) refuse(['characterId'], NOBODY);
    if (id !== knockoutId(characterId)) refuse(['id'], `must be ${knockoutId(characterId)}`);
  }),
];
