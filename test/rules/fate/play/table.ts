import { fate } from '../../../../src/games/fate/game';
import { blankCharacter, Characters } from '../../../../src/games/fate/services/character';
import { play } from '../../../../src/games/fate/services/play';
import { grantStartingPoints } from '../../../../src/games/fate/services/play/fate-points';
import { scriptedDice } from '../../../../src/kernel/dice/stream';
import { Table } from '../../../../src/kernel/table/table';
import * as v from 'valibot';

/** Puts a finished child on the table, sparing these tests six phases of generation. */
const childPlace = {
  name: 'childPlace',
  by: 'GM',
  input: v.any(),
  decide: (sheet) => (turn) => {
    const { id } = turn.add(Characters, { ...blankCharacter({ externalId: null, ...sheet }), ...sheet });
    grantStartingPoints(turn, [id]);
    return { id };
  },
};

export const codes = ({ refusals }) => refusals.map(({ code }) => code);

/** Four faces that add up to this, from -4 to 4. */
export const showing = (total) => [0, 1, 2, 3].map((die) => (die < Math.abs(total) ? Math.sign(total) : 0));

/** Peter is 16 and Lucy 8. `lucy` gives more of her sheet, from Peter's id. */
export function playTable({ lucy = (peterId): any => peterId && {}, dice = undefined } = {}) {
  const faces = [];
  let made = 0;
  let now = 0;
  const table: any = Table.create(
    {
      ...fate,
      commands: [...fate.commands, childPlace],
      waitingOn: play.waitingOn,
    } as any,
    { name: 'Evacuees' },
    { dice: dice ?? scriptedDice(faces), ids: () => `id${made++}`, now: () => new Date(now) },
  );
  const seat = (held) => ({
    ...held,
    do(command, input = {}, options = {}) {
      const payload = held.run(command, input, options);
      if (payload.refusals.length > 0) throw new Error(`${command}: ${JSON.stringify(payload.refusals)}`);
      return payload;
    },
    sheet: (id) => held.query('character', { id }),
  });
  const gm = seat(table.gm);
  const join = (name, role = 'PLAYER') => seat(table.as(gm.do('seatCreate', { name, role }).seat.id));
  const [ann, bob, onlooker] = [join('Ann'), join('Bob'), join('Onlooker', 'SPECTATOR')];
  const child = (sheet) => gm.do('childPlace', sheet).id;
  const peterId = child({
    name: 'Peter',
    age: 16,
    ownerId: ann.id,
    skills: [{ name: 'Fencing', rank: 2, style: null }],
    aspects: [{ name: 'Brave', level: 2 }],
  });
  const lucyId = child({ name: 'Lucy', age: 8, ownerId: bob.id, ...lucy(peterId) });
  const roll = (...totals) =>
    faces.push(...totals.flatMap((total) => (Array.isArray(total) ? total : showing(total))));
  const waits = () => gm.query('waitingOn').map(({ mutation, summary }) => [mutation, summary]);
  const wait = (seconds) => {
    now += seconds * 1_000;
    return table.playDeadlines();
  };
  const npc = (name, sheet = {}) => gm.do('fateNpcCreate', { name, ...sheet }).character.id;
  const recap = () => onlooker.query('campaignLog', { style: 'RECAP', format: 'MARKDOWN', first: 200 }).text;
  return { table, npc, recap, gm, ann, bob, onlooker, peterId, lucyId, child, roll, waits, wait };
}
