import {
  getNamedType,
  isAbstractType,
  isLeafType,
  isObjectType,
  parse,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { LIMITS } from '../../src/kernel/rules/limits';
import { REQUEST_LIMITS } from '../../src/platform/config/limits';
import { Operations } from '../../src/platform/http/operations';
import { CALLS } from '../support/calls';
import { createCampaign } from '../support/client';
import { createDatabase, describeOnPostgres, sql } from '../support/database';
import { brawl, copyDocument, makeHoarder, repeatLastCommand, times } from '../support/large';
import { operation, OPERATION_NAMES, schema } from '../support/operations';
import { spawnServer } from '../support/process';
import { SCENES } from '../support/scenes';
import { everythingIn } from '../support/selections';
import { connect } from '../support/socket';

// The real process, with its heap capped, asked for every query field, aliased as often as the limits allow, in
// campaigns that are as large as they can be. Each must be answered, or refused with LIMIT_EXCEEDED.

const isQuery = (name) => name.includes('.') || name in schema.getQueryType().getFields();
jest.setTimeout(600_000);

const operations = new Operations(schema);
/** Each field that has been asked for, as `Type.field`. */
const covered = new Set();

let database, server, api;
const run = (text) => sql(database.env.DATABASE_URL, text);

async function crowd(gm, npcId, count) {
  await copyDocument(run, gm, npcId, count);
  await copyDocument(run, gm, (await gm.addSeat('Extra')).id, LIMITS.seats - 20);
}

/** Brings a scene to the limits. The town's characters are too much to load at once, and the fight's are not. */
async function enlarge(name, scene) {
  const { gm } = scene;
  if (name === 'town') {
    await copyDocument(run, gm, await makeHoarder(gm), 750);
    await gm.do('centuryCashAdjust', {
      characterId: scene.sam,
      cents: 1,
      reason: 'Ω'.repeat(LIMITS.textLength),
    });
    await repeatLastCommand(run, gm, 3_000);
    const text = 'Ω'.repeat(LIMITS.storyLength);
    const { note } = await gm.do('noteCreate', { title: 'Long', text }, 'note { id }');
    await copyDocument(run, gm, note.id, 250);
    await gm.do('narrationPost', { text });
    await repeatLastCommand(run, gm, 250);
  }
  if (name === 'fight') await brawl(run, gm, 200);
  if (name === 'cradle') {
    for (let count = 3; count < 100; count++)
      await gm.do('fateCharacterCreate', { name: `Child ${count}`, age: 18 });
    await gm.do('fateGenerationStart');
  }
  const npc =
    scene.thug ?? (await gm.do('fateNpcCreate', { name: 'Villager' }, 'character { id }')).character.id;
  await crowd(gm, npc, LIMITS.characters - (name === 'town' ? 1_200 : 200));
  await run('ANALYZE');
}

/** The query that holds the most aliases and is still allowed to run. */
function mostAliased(write, variables) {
  for (let count = REQUEST_LIMITS.aliases.max; ; count = Math.floor(count * 0.7)) {
    const query = write(count);
    try {
      operations.check({ query, variables });
      return query;
    } catch (error) {
      if (error.extensions?.code !== 'LIMIT_EXCEEDED') throw error.errors?.[0] ?? error;
      if (count === 1) return undefined;
    }
  }
}

/** The least that can be asked of a type, and then everything. A page's two lists are too much for one query. */
function selectionsOf(type) {
  if (isLeafType(type)) return [{}];
  const least = { spread: '__typename' };
  if (!type.getFields().edges) return [least, everythingIn(schema, type.name)];
  const parts = Object.values(type.getFields()).map(({ name, type: wrapped }) => {
    if (isLeafType(getNamedType(wrapped))) return { spread: name };
    // All of a request, one level further down, is past the limit on repeats. `nodes` asks for it.
    if (getNamedType(wrapped).name === 'RequestEdge') return { spread: 'edges { cursor node { id } }' };
    const { spread, fragments } = everythingIn(schema, getNamedType(wrapped).name);
    return { spread: `${name} { ${spread} }`, fragments };
  });
  return [least, ...parts];
}

/** The largest queries for one field. Their pages differ, so that none is fetched once for all. */
function* queriesFor(parent, field, given, scene) {
  const type = getNamedType(field.type);
  const passed = field.args.filter(({ name }) => name in given && !['first', 'last'].includes(name));
  const declared = passed.length > 0 ? `(${passed.map(({ name, type }) => `$${name}: ${type}`)})` : '';
  const paged = field.args.some(({ name }) => name === 'first');
  const sizes = type.getFields?.().pageInfo ? [LIMITS.pageSize, 20, 1] : [20, 1];
  const wrap =
    {
      Query: (fields) => fields,
      Campaign: (fields) => `campaign { ${fields} }`,
      Tally: (fields) => `tally(id: "${scene.tally}") { ${fields} }`,
    }[parent] ??
    ((fields) => `character(id: "${scene.sam ?? scene.kit}") { ... on ${parent} { ${fields} } }`);
  for (const { spread, fragments = '' } of selectionsOf(type)) {
    const write = (size) => (count) => {
      const aliased = times(count, (n) => {
        const args = passed.map(({ name }) => `${name}: $${name}`);
        if (paged) args.push(`first: ${Math.max(1, size - n)}`);
        return `a${n}: ${field.name}${args.length > 0 ? `(${args})` : ''} ${spread ? `{ ${spread} }` : ''}`;
      });
      return `query ${declared} { ${wrap(aliased)} } ${fragments}`;
    };
    const query = sizes.reduce((found, size) => found ?? mostAliased(write(size), given), undefined);
    if (!query) throw new Error(`The limits let nobody ask for ${parent}.${field.name} { ${spread} }.`);
    yield query;
  }
}

function noteFields(query) {
  const types = new TypeInfo(schema);
  const Field = ({ name }) => {
    const parent = types.getParentType();
    for (const type of [parent, ...(isAbstractType(parent) ? schema.getPossibleTypes(parent) : [])])
      covered.add(`${type.name}.${name.value}`);
  };
  visit(parse(query), visitWithTypeInfo(types, { Field }));
}

const otherThanLimits = ({ errors = [] }) =>
  errors.filter(({ extensions }) => extensions.code !== 'LIMIT_EXCEEDED');

/** A streamed reply may be hundreds of megabytes, and has no error once it has begun, so it is only read to its end. */
async function askOverHttp({ token }, query, variables) {
  const response = await fetch(`${server.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify({ query, variables }),
  });
  expect(response.status).toBeLessThan(500);
  if (response.headers.has('content-length')) return response.json();
  await response.body.pipeTo(new WritableStream());
  return {};
}

async function sweep(scene, parent, field, given = {}) {
  for (const query of queriesFor(parent, field, given, scene)) {
    const replies = [await askOverHttp(scene.gm, query, given)];
    // Only a text can be long in a way that differs between the two.
    if (getNamedType(field.type).name === 'String') {
      const socket = await connect(scene.gm);
      replies.push(await socket.ask(query, given));
      await socket.close();
    }
    expect(replies.flatMap(otherThanLimits).slice(0, 3)).toEqual([]);
    noteFields(query);
  }
}

/** The fields of a type that take no argument and are worked out by a resolver, such as `waitingOn`. */
const computedIn = (type) =>
  Object.values(schema.getType(type).getFields()).filter(
    ({ args, extensions }) => args.length === 0 && extensions.computed,
  );

describeOnPostgres('with the heap capped at 512 MB', () => {
  const scenes = {};

  beforeAll(async () => {
    database = await createDatabase();
    server = await spawnServer({ ...database.env, NODE_OPTIONS: '--max-old-space-size=512' });
    api = { server, campaign: (game, input) => createCampaign(server, game, input) };
  });
  afterAll(async () => {
    await server?.kill('SIGKILL');
    await database?.drop();
  });

  describe.each(Object.keys(CALLS))('in the scene "%s"', (sceneName) => {
    const names = Object.keys(CALLS[sceneName]).filter(isQuery);
    if (names.length === 0) return;

    beforeAll(async () => {
      scenes[sceneName] = await SCENES[sceneName](api);
      await enlarge(sceneName, scenes[sceneName]);
    });

    test.each(names)('%s', async (name) => {
      const scene = scenes[sceneName];
      const parent = name.includes('.') ? name.split('.')[0] : 'Query';
      await sweep(scene, parent, operation(name, scene).field, CALLS[sceneName][name](scene));
    });
  });

  test.each([
    ...['fight', 'cradle'].flatMap((scene) =>
      computedIn('Campaign').map(({ name }) => ['Campaign', name, scene]),
    ),
    ...computedIn('CenturyCharacter').map(({ name }) => ['CenturyCharacter', name, 'fight']),
    ...computedIn('FateCharacter').map(({ name }) => ['FateCharacter', name, 'cradle']),
  ])('%s.%s in the scene "%s"', (type, name, scene) =>
    sweep(scenes[scene], type, schema.getType(type).getFields()[name]),
  );

  // It holds requests, so no selection of everything reaches it.
  test('Request.group', async () => {
    const { gm, callId } = scenes.town;
    const query = mostAliased(
      (count) => `{ request(id: "${callId}") { ${times(count, (n) => `a${n}: group { summary }`)} } }`,
    );
    expect(otherThanLimits(await askOverHttp(gm, query, {}))).toEqual([]);
    noteFields(query);
  });

  test('every field that a query can reach was asked for', () => {
    const reached = new Set([schema.getQueryType()]);
    const fields = [];
    for (const type of reached) {
      if (isAbstractType(type)) for (const kind of schema.getPossibleTypes(type)) reached.add(kind);
      if (!isObjectType(type)) continue;
      for (const field of Object.values(type.getFields())) {
        reached.add(getNamedType(field.type));
        fields.push(`${type.name}.${field.name}`);
      }
    }
    expect(fields.length).toBeGreaterThan(OPERATION_NAMES.filter(isQuery).length);
    expect(fields.filter((field) => !covered.has(field))).toEqual([]);
  });

  describe('the brawl after 200 rounds', () => {
    let tables;
    const ROUNDS = (firstRound) => {
      const { spread, fragments } = everythingIn(schema, 'CenturyRoundResolvedEvent');
      const page = `events(first: 200, after: "${firstRound - 1}", types: ["century.round.resolved"])`;
      return { fragments, spread, page };
    };

    beforeAll(async () => {
      tables = [];
      for (let count = 0; count < 3; count++) {
        const gm = await api.campaign('TWENTIETH_CENTURY');
        const spectator = await gm.addSeat('Onlooker', 'SPECTATOR');
        tables.push({ gm, spectator, ...(await brawl(run, gm, 200)) });
      }
    });

    test('a full page of its rounds is answered, with every roll and blow', async () => {
      const [{ spectator, firstRound }] = tables;
      const turns =
        'character { id name } action roll { text total dice { face kept } } blows { target { id } hits explanation }';
      const { campaign } = await spectator.query(
        `{ campaign { ${ROUNDS(firstRound).page} { nodes { summary ... on CenturyRoundResolvedEvent { turns { ${turns} } } } } } }`,
      );
      expect(campaign.events.nodes.map((round) => round.turns.length)).toEqual(Array(200).fill(50));
    });

    test('three tables each send many heavy requests at once, over HTTP and WebSocket', async () => {
      const replies = await Promise.all(
        tables.map(async ({ spectator, firstRound }) => {
          const pages = times(
            50,
            (n) => `a${n}: events(first: 200, after: "${firstRound + n}") { pageInfo { hasNextPage } }`,
          );
          const texts = times(95, (n) => `a${n}: summary`);
          const queries = [
            `{ campaign { ${pages} } }`,
            `{ campaign { ${ROUNDS(firstRound).page} { nodes { ${texts} } } } }`,
          ];
          const socket = await connect(spectator);
          const asked = queries.flatMap((query) => [
            socket.ask(query),
            spectator.post(query).then(({ body }) => body),
          ]);
          return Promise.all(asked).finally(() => socket.close());
        }),
      );
      expect(replies.flat().flatMap(otherThanLimits)).toEqual([]);
    });

    test('a hundred subscriptions catch up on its last 40 rounds', async () => {
      const [{ spectator, firstRound }] = tables;
      const from = firstRound + 159;
      const socket = await connect(spectator);
      const subscriptions = Array.from({ length: 100 }, () =>
        socket.start(`subscription { events(after: "${from}") { revision } }`),
      );
      const firsts = await Promise.all(subscriptions.map(({ take }) => take(1)));
      expect(firsts.flat()).toEqual(Array(100).fill({ data: { events: { revision: from + 1 } } }));
      await socket.close();
    });
  });

  test('after all that, the process lives and has logged no fault', async () => {
    expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
    expect(server.output().match(/^.*"level":50.*$/m)?.[0]).toBeUndefined();
  });
});
