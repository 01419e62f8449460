import { FORM_FIELDS } from '../../../src/client/form-state';
import { filling } from '../../support/blind-bot';
import { CALLS } from '../../support/calls';
import { seeded } from '../../support/random';
import { SCENES } from '../../support/scenes';
import { useApi } from '../../support/server';

const api = useApi({ realDice: true });

const LET_OFF = /^(campaign(Create|Import|Delete)$|webhook)/;
const TRIES = 6;

const OF_CAMPAIGN =
  '{ campaign { actions { key name open } characters(includeRetired: true) { nodes { id } } } }';
const OF_CHARACTER = 'query ($id: ID!) { character(id: $id) { actions { key name open } } }';
const FORM = `query ($key: String!, $answers: JSON) { action(key: $key, answers: $answers) { ${FORM_FIELDS} } }`;

async function openActions(seat) {
  const { actions, characters } = (await seat.query(OF_CAMPAIGN)).campaign;
  for (const { id } of characters.nodes)
    actions.push(...(await seat.query(OF_CHARACTER, { id })).character.actions);
  return actions.filter(({ open }) => open);
}

async function fillIn(seat, key, random, curiosity) {
  const load = async (answers) => (await seat.query(FORM, { key, answers })).action;
  const steps = filling(await load({}), random, curiosity);
  let step = steps.next();
  while (!step.done) step = steps.next(await load(step.value));
  return step.value;
}

test('every mutation is the end of some form, which the API then accepts', async () => {
  const random = seeded('reach');
  const mutations = Object.keys(api.server.schema.getMutationType().getFields());
  const unreached = new Set(mutations.filter((name) => !LET_OFF.test(name)));
  const faults = {};

  // Each mutation has a scene in which it can be sent.
  for (const [sceneName, calls] of Object.entries(CALLS)) {
    const wanted = () => Object.keys(calls).filter((name) => unreached.has(name));
    if (wanted().length === 0) continue;
    const { gm, ann } = await SCENES[sceneName](api);
    const offered = [];
    for (const seat of [gm, ann])
      offered.push(...(await openActions(seat)).map((action) => ({ seat, ...action })));

    // An action's mutation can change with its answers, so later tries answer more, and try every action.
    for (let tries = 0; tries < TRIES; tries++) {
      const names = new Set();
      for (const { seat, key, name } of offered) {
        const worthIt =
          unreached.has(name) ||
          (!mutations.includes(name) && tries === 0) ||
          (tries > 1 && !names.has(name));
        if (!worthIt || wanted().length === 0) continue;
        names.add(name);
        const { form, answers, fault } = await fillIn(seat, key, random, tries * 15);
        if (fault) faults[`${name} ${fault}`] = answers;
        if (!form.ready || !unreached.has(form.mutation)) continue;
        const { refusals } = await seat.try(form.mutation, form.input, '', { ...form.options, dryRun: true });
        if (refusals.length > 0) faults[`${name} was ready, and was refused`] = refusals;
        unreached.delete(form.mutation);
      }
    }
  }
  expect({ unreached: [...unreached], faults }).toEqual({ unreached: [], faults: {} });
}, 400_000);
