// Plays through the clients of docs/graphql-clients.md, and reads the results back from their caches.
import type { TypedDocumentNode } from '@apollo/client';
import { Client, fetchExchange } from '@urql/core';
import { parse } from 'graphql';
import assert from 'node:assert/strict';
import { createClient } from 'rulekeeper/client';
import * as apollo from './apollo.mjs';
import { JournalDocument } from './generated/graphql.js';
import * as urql from './urql.mjs';

const url = process.argv[2];

interface Cached {
  send(mutation: string): Promise<any>;
  fetch<Data>(query: TypedDocumentNode<Data, any>): Promise<unknown>;
  /** With no request. */
  read<Data>(query: TypedDocumentNode<Data, any>): Data | null | undefined;
}

function throughApollo(token: string): Cached {
  const client = apollo.connect(url, token);
  return {
    send: async (text) => (await client.mutate({ mutation: parse(`mutation { ${text} }`) })).data,
    fetch: (query) => client.query({ query, variables: {}, fetchPolicy: 'network-only' }),
    read: (query) => client.readQuery({ query }) as never,
  };
}

function throughUrql(token: string): Cached {
  const client = urql.connect(url, token);
  return {
    send: async (text) => (await client.mutation(`mutation { ${text} }`, {})).data,
    fetch: async (query) =>
      assert.ifError((await client.query(query, {}, { requestPolicy: 'network-only' })).error),
    read: (query) => client.readQuery(query, {})?.data,
  };
}

async function newCampaign(): Promise<string> {
  const { campaignCreate } = await createClient({ url }).request<{ campaignCreate: { token: string } }>(
    'mutation { campaignCreate(input: { name: "Cached", game: TWENTIETH_CENTURY }) { token } }',
  );
  return campaignCreate.token;
}

async function play({ send, fetch, read }: Cached): Promise<void> {
  const made = await send('centuryNpcCreate(input: { name: "Masked Man" }) { character { id } }');
  const id = JSON.stringify(made.centuryNpcCreate.character.id);
  const act = (name: string, input: string) =>
    send(`${name}(input: { characterId: ${id}, ${input} }) { refusals { code } }`);
  await act('centuryCheckRoll', 'stat: AGILE');
  await act('characterRename', 'name: "Mayor"');
  await act('centuryCheckRoll', 'stat: AGILE');
  await fetch(JournalDocument);
  const events = read(JournalDocument)?.campaign.events.nodes ?? [];
  assert.deepEqual(
    events.map((event) => 'character' in event && event.character.name),
    ['Masked Man', 'Mayor'],
  );
  assert.match(events[0].occurredAt satisfies string, /^\d{4}-/);

  const sheet = (fields: string): TypedDocumentNode<any> =>
    parse(`{ character(id: ${id}) { id ... on CenturyCharacter { ${fields} } } }`);
  await act('centuryHealthAdjust', 'change: -1, reason: "A fall"');
  await act('centuryCareGive', 'care: MEDICAL');
  await fetch(sheet('health stats { agile }'));
  await fetch(sheet('stats { charming }'));
  assert.equal(read(sheet('health stats { agile charming }')).character.health, 2);
  await send(`centurySleepTake(input: { characterIds: [${id}], minutes: 1440 }) {
    changedCharacters { id ... on CenturyCharacter { health } }
  }`);
  assert.equal(read(sheet('health')).character.health, 3);
}

// Both caches warn on the console of a type that their settings leave out.
console.warn = (...warning) => assert.fail(warning.join(' '));

for (const connect of [throughApollo, throughUrql]) await play(connect(await newCampaign()));
const plain = await new Client({ url, exchanges: [fetchExchange] }).query('{ games { title } }', {});
assert.equal(plain.data.games.length, 2);
console.log('Apollo Client, urql and Code Generator work.');
