import { century } from '../../src/games/century/game';
import { Table } from '../../src/kernel/table/table';
import { STATS } from './century';
import { accepted } from './combat';

/** An embedded table with real dice, two players, Ann's character Sam, and the hidden NPC Dr Vane. */
export function behindTheScreen() {
  const table = Table.create(century, { name: 'The Crimson Skull' });
  const { gm } = table;
  const seat = (name) => table.as(accepted(gm.run('seatCreate', { name })).seat.id);
  const [ann, bob] = [seat('Ann'), seat('Bob')];
  const sam = accepted(ann.run('centuryCharacterCreate', { name: 'Sam', type: 'HOBO', stats: STATS }))
    .character.id;
  const start = gm.query('campaign').cursor;
  const vane = accepted(gm.run('centuryNpcCreate', { name: 'Dr Vane', visibility: 'HIDDEN' })).character.id;
  return {
    table,
    gm,
    ann,
    bob,
    sam,
    vane,
    show: (visibility) => accepted(gm.run('characterVisibilitySet', { characterId: vane, visibility })),
    /** What a seat has been told since the villain was thought of. */
    heard: (listener) => listener.query('events', { after: start }).nodes.map(({ summary }) => summary),
  };
}
