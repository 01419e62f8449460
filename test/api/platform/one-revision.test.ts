import { Reader } from '../../../src/platform/queries/reader';
import { centuryTable, makeNpc } from '../../support/century';
import { useApi } from '../../support/server';
import { connect } from '../../support/socket';

const api = useApi({ realDice: true });

afterEach(() => jest.restoreAllMocks());

const QUERY = `query ($id: ID!) {
  before: campaign { revision events(last: 1) { nodes { revision } } }
  character(id: $id) { name }
  after: campaign { revision characters { nodes { name } } }
}`;

/** Has a command land just before each of the query's next few fetches. */
function overtake(times, command) {
  const { queues } = api.server.platform;
  const { ask, look } = Reader.prototype;
  let reading = false;
  for (const [name, read] of Object.entries({ ask, look })) {
    jest.spyOn(Reader.prototype, name).mockImplementation(function (...args) {
      reading = true;
      return read.apply(this, args);
    });
  }
  const read = queues.read.bind(queues);
  let landing = false;
  jest.spyOn(queues, 'read').mockImplementation(async (campaignId, job) => {
    if (reading && !landing && times-- > 0) {
      landing = true;
      await command();
      landing = false;
    }
    return read(campaignId, job);
  });
}

const overHttp = (gm, id) => gm.query(QUERY, { id });

async function overSocket(gm, id) {
  const socket = await connect(gm);
  const [{ data }] = await socket.start(QUERY, { id }).take(1);
  await socket.close();
  return data;
}

test.each([
  ['over HTTP', 1, overHttp],
  ['over HTTP', Infinity, overHttp],
  ['on a socket', 1, overSocket],
])(
  'a query %s whose fetches are overtaken %d times is answered from one revision',
  async (_, times, send) => {
    const { gm } = await centuryTable(api);
    const characterId = await makeNpc(gm);
    const first = await gm.revision();
    let latest = first;
    overtake(times, () => gm.do('characterRename', { characterId, name: `At ${++latest}` }));

    const answer = await send(gm, characterId);
    const { revision } = answer.before;
    const name = `At ${revision}`;
    expect(revision).toBeGreaterThan(first);
    expect(answer).toEqual({
      before: { revision, events: { nodes: [{ revision }] } },
      character: { name },
      after: { revision, characters: { nodes: [{ name }] } },
    });
  },
);
