export const STATS = { forceful: 2, agile: 1, insightful: 0, charming: -1 };
export const ESTATE = { residence: 'MANSION', perks: ['BOATS', 'TRAIN_CAR'] };

/** A Twentieth Century campaign with two players and a spectator. */
export async function centuryTable(api, input = {}) {
  const gm = await api.campaign('TWENTIETH_CENTURY', input);
  return {
    gm,
    ann: await gm.addSeat('Ann'),
    bob: await gm.addSeat('Bob'),
    spectator: await gm.addSeat('Onlooker', 'SPECTATOR'),
  };
}

/**
 * Returns the new character's id. By default a Hobo, who has no knack that applies unasked.
 * Where the player would have to ask, their GM makes it for them.
 */
export async function makeCharacter(seat, input = {}) {
  const design = {
    name: 'Sam',
    type: 'HOBO',
    stats: STATS,
    estate: input.type === 'TYCOON' ? ESTATE : undefined,
    ...input,
  };
  const { character, refusals } = await seat.try('centuryCharacterCreate', design, 'character { id }', {
    strict: false,
  });
  if (character) return character.id;
  if (refusals[0].code === 'ASK_THE_GM' && seat.host)
    return makeCharacter(seat.host, { ...input, ownerId: seat.id });
  throw new Error(`centuryCharacterCreate was refused: ${JSON.stringify(refusals)}`);
}

export async function makeNpc(gm, input = {}) {
  return (await gm.do('centuryNpcCreate', { name: 'Thug', ...input }, 'character { id }')).character.id;
}

export async function sheet(seat, id, select) {
  return (
    await seat.query(`query ($id: ID!) { character(id: $id) { ... on CenturyCharacter { ${select} } } }`, {
      id,
    })
  ).character;
}
