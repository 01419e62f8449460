import { execute, getNamedType, parse } from 'graphql';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { identify } from '../../../src/platform/auth/callers';
import { readBackupFile } from '../../../src/platform/backups/file';
import { restore } from '../../../src/platform/backups/restore';
import { Budget } from '../../../src/platform/budget/budget';
import { Shares } from '../../../src/platform/scheduling/queues';
import { ReceiptRow } from '../../../src/platform/database/entities/receipt';
import { Context } from '../../../src/platform/graphql/context';
import { everythingIn } from '../../support/selections';
import { useApi } from '../../support/server';

// A backup by version 0.2 that holds a receipt for each of its mutations, and the calls that made them.
// If a new non-null field fails here, give it a line in src/kernel/saves/later-fields.ts.

const stored = (name) => join(__dirname, '../../stored/v2', name);
const { time, calls, patched } = JSON.parse(readFileSync(stored('receipts.json'), 'utf8'));

const api = useApi({ now: () => new Date(time) });

beforeAll(async () =>
  restore(api.server.platform.database.bulk, await readBackupFile(stored('receipts.backup'))),
);

/** Past the endpoint, whose limits would refuse a selection of everything. */
async function sendForEverything({ mutation, token, input, key }) {
  const { platform, schema } = api.server;
  const { args, type } = schema.getMutationType().getFields()[mutation];
  const { spread, fragments } = everythingIn(schema, getNamedType(type).name);
  const declared = args.map(({ name, type }) => `$${name}: ${type}`);
  const passed = args.map(({ name }) => `${name}: $${name}`);
  const caller = await identify(platform, { authorization: `Bearer ${token}` });
  const budget = new Budget(new Shares(), { seat: '', campaign: '' });
  return execute({
    schema,
    document: parse(`mutation (${declared}) { result: ${mutation}(${passed}) { ${spread} } } ${fragments}`),
    variableValues: { input, options: { idempotencyKey: key } },
    contextValue: new Context(platform, caller, budget, platform.log),
  });
}

test('each retry that spans the upgrade gets its first result, with every field of today', async () => {
  const faults = new Map();
  for (const call of calls) {
    const { data, errors = [] } = await sendForEverything(call);
    for (const { message, path } of errors) faults.set(message, `${call.mutation}: ${path?.join('.')}`);
    if (errors.length > 0) continue;
    const { refusals, events } = data.result;
    expect([call.key, refusals, events.map(({ id }) => id)]).toEqual([call.key, [], call.eventIds]);
  }
  expect(faults).toEqual(new Map());
  expect(calls.length).toBeGreaterThan(90);
});

test('a receipt that was kept as a patch is whole', async () => {
  const { manager } = api.server.platform.database.source;
  expect((await manager.findOneBy(ReceiptRow, { key: 'patched' })).payload).toMatchObject(patched);
});
