import { createTable } from '../../src/games/century';
import { STATS } from './century';
import { Client } from './client';
import { seeded } from './random';

/** A Century campaign of 500 NPCs and 2,000 notes, all known to the table, in which Ann plays Sam. */
export async function crowdedTable(server) {
  const table = createTable({ name: 'The crowded city' });
  const { ids } = seeded('crowd');
  // Text that does not compress away.
  const prose = (words) => Array.from({ length: words }, () => ids().slice(0, 6)).join(' ');
  const run = (mutation, input) => {
    const { refusals } = table.gm.run(mutation, input, { strict: false });
    if (refusals.length > 0) throw new Error(refusals[0].message);
  };
  for (let count = 0; count < 500; count++)
    run('centuryNpcCreate', { name: `Extra ${prose(2)}`, description: prose(15), visibility: 'OPEN' });
  for (let count = 0; count < 2_000; count++)
    run('noteCreate', { title: `Clue ${count}`, text: prose(40), public: true });

  const { token } = await new Client(server).do('campaignImport', { export: table.save() }, 'token');
  const gm = new Client(server, token);
  const ann = await gm.addSeat('Ann');
  const { character } = await ann.do(
    'centuryCharacterCreate',
    { name: 'Sam', type: 'HOBO', stats: STATS },
    'character { id }',
  );
  return { gm, ann, sam: character.id };
}
