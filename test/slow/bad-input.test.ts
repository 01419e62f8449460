// It tries a seeded sample. SWEEP=all tries every case, and SWEEP=<any other word> another sample.
import { century } from '../../src/games/century/game';
import { fate } from '../../src/games/fate/game';
import { Table } from '../../src/kernel/table/table';
import { CALLS } from '../support/calls';
import { Client } from '../support/client';
import { spoilFields } from '../support/nasty';
import { operation } from '../support/operations';
import { seeded } from '../support/random';
import { SCENES } from '../support/scenes';
import { useApi } from '../support/server';
import { keepRows } from '../support/stored-rows';

const { SWEEP = 'usual' } = process.env;
const PERCENT = SWEEP === 'all' ? 100 : 15;
const OPERATOR_KEY = 'the-key-of-the-operator';
const BY_OPERATOR = ['campaignCreate', 'campaignImport', 'campaigns'];
const BY_OWNER = ['narrationEdit', 'webhookConsentGive', 'webhookConsentWithdraw'];
/** Every other mutation takes its options by the same path as one of these. */
const WITH_OPTIONS = ['campaignCreate', 'campaignDelete', 'campaignImport', 'seatCreate', 'webhookCreate'];

const api = useApi({ env: { OPERATOR_KEY }, realDice: true });

/** What is wrong with an answer, if anything. */
function faultIn({ status, body }, refusals) {
  const errors = body.errors ?? [];
  if (status >= 500 || errors.some(({ extensions }) => extensions.code === 'INTERNAL_SERVER_ERROR')) {
    const logged = api.server.logs.splice(0).find(({ level }) => level >= 50);
    return `a fault: ${logged?.fault?.message}`;
  }
  // An input that gives nothing at all has no one field at fault.
  const vague = refusals.find(
    ({ code, field, message }) =>
      /INVALID_INPUT|NOT_FOUND/.test(code) && !field?.length && !message.startsWith('Give at least one of'),
  );
  if (vague) return `a refusal that names no field: ${vague.message}`;
  const unclear = [...errors, ...refusals].find(
    ({ message }) => !message || /\bundefined\b|\bNaN\b|\[object |native code/.test(message),
  );
  return unclear && `an unclear refusal: ${unclear.message}`;
}

/** What was stored must not spoil later reading, nor the import of an export. */
async function faultAfterwards(gm, game) {
  const { body } = await gm.post(`{
    campaignExport
    campaignLog(first: 200) { text }
    campaign { waitingOn { summary } characters { nodes { actions { __typename } } } }
  }`);
  if (body.errors) return `a campaign that cannot be read: ${body.errors[0].message}`;
  try {
    Table.open(game, body.data.campaignExport);
  } catch (error) {
    return `an export that cannot be imported: ${error.message}`;
  }
}

describe.each(Object.keys(CALLS))('in the scene "%s"', (sceneName) => {
  let scene, rows;

  beforeAll(async () => {
    scene = await SCENES[sceneName](api);
    rows = await keepRows(api, scene.gm.campaignId);
  });

  const names = Object.keys(CALLS[sceneName]).filter((name) => operation(name, {}).kind !== 'subscription');

  test.each(names)('%s', async (name) => {
    const call = operation(name, scene);
    const seat = BY_OWNER.includes(name) ? scene.ann : scene.gm;
    const caller = BY_OPERATOR.includes(name) ? new Client(api.server, OPERATOR_KEY) : seat;
    const good = call.variables(CALLS[sceneName][name](scene));
    const args = call.field.args.filter((arg) => arg.name !== 'options' || WITH_OPTIONS.includes(name));
    const random = seeded(`${SWEEP}:${name}`);
    const cases = [...spoilFields(args, good, scene)].filter(() => random.chance(PERCENT));

    const faults = [];
    for (const [how, variables] of [['unspoilt', good], ...cases]) {
      const response = await caller.post(call.text, variables);
      const refusals = call.refusalsIn(response.body);
      const refused = 'errors' in response.body || refusals.length > 0;
      const changed = call.kind === 'mutation' ? await rows.changed() : [];
      const stored = changed.length > 0 && name !== 'campaignDelete';
      const heir = [scene.ann, scene.bob].find(({ id }) => id === variables.input?.seatId);
      const gm = (name === 'seatHandOver' && heir) || scene.gm;
      const fault =
        faultIn(response, refusals) ||
        (refused && changed.length > 0 && `a refusal that changed ${changed}`) ||
        (stored && (await faultAfterwards(gm, scene.kit ? fate : century)));
      if (fault) faults.push(`${how} gave ${fault}`);
      // Were the good call refused, the spoilt ones would never get as far as being stored.
      if (variables === good && refused) faults.push(`unspoilt gave ${JSON.stringify(response.body)}`);
      if (changed.length > 0) await rows.restore();
    }
    expect(faults).toEqual([]);
  });
});
