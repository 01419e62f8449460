/** Ann plays Tom and Bob plays Ivy, on a server from `useApi({ app: withMarbles })`. */
export async function marblesTable(api) {
  const gm = await api.campaign('MARBLES');
  const [ann, bob] = [await gm.addSeat('Ann'), await gm.addSeat('Bob')];
  const child = async (seat, name) =>
    (await seat.do('marblesChildCreate', { name }, 'changedCharacters { id }')).changedCharacters[0].id;
  const spectator = await gm.addSeat('Onlooker', 'SPECTATOR');
  return { gm, ann, bob, spectator, tom: await child(ann, 'Tom'), ivy: await child(bob, 'Ivy') };
}
