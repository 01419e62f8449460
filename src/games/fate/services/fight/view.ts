import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { record } from '../../../../kernel/input/shapes';
import { defineQuery } from '../../../../kernel/referee/query';
import { Picture } from '../../../../kernel/secrets/picture';
import type { Seen } from '../../../../kernel/secrets/veil';
import { Documents } from '../../../../kernel/state/documents';
import { readEach } from '../../../../kernel/state/source';
import { Characters } from '../character';
import { partyIn } from '../play/check-view';
import { downIn, type Fight, Fights, yetToAct } from './documents';

export interface FightView {
  id: string;
  round: number;
  over: boolean;
  sides: { name: string; fighters: { character: CharacterRef; acted: boolean; takenOut: boolean }[] }[];
  yetToAct: CharacterRef[];
}

/** It holds nothing but what the table sees, whoever reads it. `known` gives a fighter, who may be masked. */
function assemble(documents: Documents, fight: Fight, known: (id: string) => CharacterRef): FightView {
  const { id, round, over, fighters, actedIds } = fight;
  const down = downIn(documents, fight);
  return {
    id,
    round,
    over,
    sides: [...new Set(fighters.map(({ side }) => side))].map((name) => ({
      name,
      fighters: fighters
        .filter(({ side }) => side === name)
        .map(({ characterId }) => ({
          character: known(characterId),
          acted: actedIds.includes(characterId),
          takenOut: down.includes(characterId),
        })),
    })),
    yetToAct: over ? [] : yetToAct(documents, fight).map(known),
  };
}

export const viewFight = (picture: Picture, fight: Seen<Fight>): FightView =>
  assemble(picture, fight, (id) => refTo(partyIn(picture, id)));

/** For an event. */
export const recordOf = (state: Documents, fight: Fight): FightView =>
  assemble(state, fight, (id) => refTo(state.require(Characters, id)));

export const fights = defineQuery({
  name: 'fateFights',
  args: record({}),
  answer: (_, picture) => readEach(picture.list(Fights), (fight) => viewFight(picture, fight)),
});
