import { makeCharacter } from './century';
import { repeatLastCommand } from './large';

const PAGE_SIZE = 20;

/**
 * A campaign of about this many commands, as a player meets it: a page of their character's rolls lies spread among
 * blind rolls of that same character and whispers to others. It needs real dice.
 */
export async function secretiveHistory(run, gm, commands) {
  const player = await gm.addSeat('Ann');
  const characterId = await makeCharacter(player);
  const roll = { characterId, stat: 'AGILE' };
  const copies = Math.round(commands / (PAGE_SIZE + 1) / 2) - 1;
  for (let count = 0; count <= PAGE_SIZE; count++) {
    await player.do('centuryCheckRoll', roll);
    await gm.do('centuryCheckRoll', { ...roll, visibility: 'BLIND' });
    await repeatLastCommand(run, gm, copies);
    await gm.do('narrationPost', { text: 'Hush.', seatIds: [] });
    await repeatLastCommand(run, gm, copies - 1);
  }
  const latest = (filter) =>
    `{ campaign { events(last: ${PAGE_SIZE} ${filter}) { nodes { summary } pageInfo { hasPreviousPage } } } }`;
  return { player, pages: { latest: latest(''), character: latest(`characterId: "${characterId}"`) } };
}
