// Two campaigns that differ only in their secrets must look the same to everyone outside them.
import { CALLS } from '../../support/calls';
import { operation, OPERATION_NAMES } from '../../support/operations';
import { LOOPBACK } from '../../support/receiver';
import { useApi } from '../../support/server';
import { keepRows } from '../../support/stored-rows';
import { ELSEWHERE, NOT_IN_EARNEST, SEEN_OF_THE_HIDDEN, SEEN_OF_THE_MASKED } from './exceptions';
import { openExits } from './exits';
import { plot, plotInPlainSight, SECRET_WORDS } from './plot';
import { SEQUELS } from './sequels';
import { blurred, Twins, UUID } from './twins';

const NOW = new Date('2030-01-01');
const api = useApi({
  env: LOOPBACK,
  now: () => NOW,
  dice: {
    draw: (kind, count) => ({ faces: Array(count).fill(kind === 'D6' ? 4 : 1), entered: false, proof: null }),
  },
});

/** The secret that stands in for each of a scene's things. For a character, both the hidden and the masked do. */
const STAND_INS = {
  note: 'note',
  postId: 'post',
  callId: 'call',
  askingId: 'asking',
  tally: 'tally',
  blindRollId: 'roll',
  itemId: 'item',
  encounterId: 'encounter',
};
const OF_EVERY_GAME = Object.keys(CALLS.town).filter((name) => !name.startsWith('century'));
const GLANCE = `{ campaignExport campaign { revision cursor waitingOn { summary mutation seat { id } } } }`;

const FORM = `key name label group hint subjectId mutation input options open ready onlyWarned confirm outlook
  refusals { code message } warnings { code message }
  fields { name label hint kind required value min max seenBy choices { value label detail } refusals { code message } }`;

const asked = new Set();
const happened = new Set();

describe.each(Object.keys(CALLS))('in the scene "%s"', (sceneName) => {
  const own = Object.keys(CALLS[sceneName]);
  let twins, closeExits, cast;

  const argsOf = (name, twin) => (CALLS[sceneName][name] ?? CALLS.town[name])(twin);
  const kindOf = (name) => operation(name, twins.plotted).kind;
  const mutations = () => own.filter((name) => kindOf(name) === 'mutation' && !(name in NOT_IN_EARNEST));
  const swapped = (value, from, to) => JSON.parse(JSON.stringify(value).replaceAll(from, to));

  /** The scene's names for the things that a call mentions. */
  function mentionedIn(name) {
    const { plotted } = twins;
    const ids = JSON.stringify([operation(name, plotted).text, argsOf(name, plotted)]).match(UUID) ?? [];
    const names = [...new Set(ids)].map((id) => Object.keys(plotted).find((key) => plotted[key] === id));
    return names.filter((key) => key !== undefined);
  }
  const charactersIn = (name) => mentionedIn(name).filter((key) => cast.has(twins.plotted[key]));

  async function expectAlike(what, look) {
    const [plotted, plain] = await twins.each(look);
    expect({ what, seen: blurred(plotted) }).toEqual({ what, seen: blurred(plain) });
    expect(JSON.stringify(plotted)).not.toMatch(SECRET_WORDS);
  }
  const glance = (what) =>
    expectAlike(what, async ({ bob }) => {
      const { campaignExport, campaign } = await bob.query(GLANCE);
      return { campaign, exported: JSON.parse(campaignExport) };
    });
  const undo = ({ gm }) => gm.try('commandUndo', { reason: 'Once more' });

  /** A player's command is sent by Ann where the GM may not send it. */
  async function inEarnest(twin, name) {
    const payload = await twin.gm.try(name, argsOf(name, twin));
    return payload.refusals.length === 0 ? payload : twin.ann.try(name, argsOf(name, twin));
  }

  beforeAll(async () => {
    twins = await Twins.in(api, sceneName);
    // Before the exits open, since a socket is rightly sent words that are withdrawn later.
    await plotInPlainSight(twins);
    closeExits = await twins.each((twin) => openExits(api, twin));
    await plot(twins);
    const { campaign } = await twins.plotted.gm.query(
      '{ campaign { characters(includeRetired: true) { nodes { id } } } }',
    );
    cast = new Set(campaign.characters.nodes.map(({ id }) => id));
  });

  test('an outsider gets the same answer to every query and dry run, even one that names a secret', async () => {
    for (const name of new Set([...own, ...OF_EVERY_GAME])) {
      if (kindOf(name) === 'subscription' || (kindOf(name) === 'mutation' && !own.includes(name))) continue;
      const ask = (seat, swap = undefined) =>
        expectAlike(`${name} from ${seat}, ${swap?.join(' as ')}`, async (twin) => {
          const call = operation(name, twin);
          const dryRun = call.kind === 'mutation' ? { options: { dryRun: true } } : {};
          let request = [call.text, { ...call.variables(argsOf(name, twin)), ...dryRun }];
          if (swap) request = swapped(request, twin[swap[0]], twin.secrets[swap[1]]);
          // With a character of his own to act, Bob gets past the check of ownership.
          const { input } = request[1];
          if (
            seat === 'bob' &&
            input?.characterId &&
            !Object.values(twin.secrets).includes(input.characterId)
          )
            input.characterId = twin.bobs;
          return (await twin[seat].post(...request)).body;
        });
      await ask('bob');
      if (kindOf(name) === 'query') for (const seat of ['spectator', 'bot']) await ask(seat);
      for (const key of mentionedIn(name)) {
        const secrets = cast.has(twins.plotted[key]) ? ['hidden', 'masked'] : [STAND_INS[key]];
        for (const secret of secrets) if (twins.plotted.secrets[secret]) await ask('bob', [key, secret]);
      }
      asked.add(name);
    }
  });

  test("an outsider's forms are the same: the campaign's, each character's and each wait's", async () => {
    for (const selection of [
      `actions { ${FORM} }`,
      `characters { nodes { actions { ${FORM} } } }`,
      `waitingOn { summary actions { ${FORM} } }`,
    ]) {
      await expectAlike(selection, ({ bob }) => bob.query(`{ campaign { ${selection} } }`));
    }
  });

  test('a form takes the id of a secret as it takes the id of nothing', () =>
    expectAlike('answers', async ({ bob, bobs, secrets }) => {
      const listed = 'actions { key fields { name kind } }';
      const { campaign, character } = await bob.query(
        `{ campaign { ${listed} } character(id: "${bobs}") { ${listed} } }`,
      );
      const read = `query ($key: String!, $answers: JSON) { action(key: $key, answers: $answers) { ${FORM} } }`;
      const forms = [];
      for (const { key, fields } of [...campaign.actions, ...character.actions]) {
        forms.push(await bob.query(read, { key: key.replace(bobs, secrets.hidden) }));
        for (const { name } of fields.filter(({ name }) => /Ids?$/.test(name))) {
          const secret =
            { noteId: 'note', eventId: 'post', tallyId: 'tally', itemId: 'item' }[name] ?? 'hidden';
          forms.push(await bob.query(read, { key, answers: { [name]: secrets[secret] ?? secrets.hidden } }));
        }
      }
      expect(forms.filter(({ action }) => action).length).toBeGreaterThan(10);
      return forms;
    }));

  test('a search for a secret finds nothing, and no seat has visibly acted', async () => {
    for (const search of ['cellar', 'vane', 'thick', 'blackmail', 'e']) {
      const found = `nodes { id } pageInfo { hasPreviousPage hasNextPage }`;
      await expectAlike(search, ({ bob }) =>
        bob.query(`{ campaign {
          events(search: "${search}", last: 3) { ${found} } notes(search: "${search}") { ${found} }
          seats { nodes { lastActedAt } }
        } }`),
      );
    }
  });

  test('whatever is done to a hidden or masked NPC alone stays secret, and so does its undoing', async () => {
    for (const [secret, seen] of [
      ['hidden', SEEN_OF_THE_HIDDEN],
      ['masked', SEEN_OF_THE_MASKED],
    ]) {
      for (const name of mutations().filter((each) => charactersIn(each).length === 1 && !(each in seen))) {
        const { plotted } = twins;
        const input = swapped(argsOf(name, plotted), plotted[charactersIn(name)[0]], plotted.secrets[secret]);
        if ((await twins.secretly('gm', name, input)).refusals.length > 0) continue;
        await glance(`${name} for the ${secret} NPC`);
        await twins.each(undo);
        await glance(`${name} for the ${secret} NPC, undone`);
      }
    }
  });

  test('every command played in the open shows the same', async () => {
    for (const name of mutations()) {
      const [{ refusals }] = await twins.each((twin) => inEarnest(twin, name));
      await glance(name);
      if (refusals.length === 0) await twins.each(undo);
    }
    await glance('all of them, undone');
    await twins.each((twin) => SEQUELS[sceneName]?.(twin));
    await glance('what happens next');
  });

  test('sockets and webhooks were sent the same', async () => {
    const [plotted, plain] = [await closeExits[0](), await closeExits[1]()];
    for (const [exit, sent] of Object.entries(plotted)) {
      expect(sent.length).toBeGreaterThan(0);
      expect({ [exit]: blurred(sent) }).toEqual({ [exit]: blurred(plain[exit]) });
    }
    for (const { type } of await twins.plotted.gm.events('type')) happened.add(type);
    asked.add('events');
  });

  test('a command that mixes a hidden NPC with the open never names them, unless it reveals them', async () => {
    const { plotted } = twins;
    const { gm, bob, secrets } = plotted;
    const rows = await keepRows(api, gm.campaignId);
    for (const name of mutations()) {
      for (const key of charactersIn(name)) {
        const input = swapped(argsOf(name, plotted), plotted[key], secrets.hidden);
        const { refusals, events } = await gm.try(name, input);
        if (refusals.length > 0) continue;
        const told = JSON.stringify(await bob.query(GLANCE));
        const named = told.includes(secrets.hidden) || /Vane/.test(told);
        const revealed = events.some(({ type }) => ['character.revealed', 'character.lent'].includes(type));
        expect({ name, key, named }).toEqual({ name, key, named: revealed });
        for (const { type } of events) happened.add(type);
        await rows.restore();
      }
    }
  });
});

test('every operation was asked, and every event has happened', async () => {
  expect([...asked].sort()).toEqual(OPERATION_NAMES);
  const { eventTypes } = await api.anonymous.query('{ eventTypes { type } }');
  expect(eventTypes.map(({ type }) => type).filter((type) => !happened.has(type))).toEqual(
    Object.keys(ELSEWHERE).sort(),
  );
});
