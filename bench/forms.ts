import { FORM_FIELDS } from '../src/client/form-state';
import { makeCharacter, makeNpc } from '../test/support/century';
import { createCampaign } from '../test/support/client';
import { latencyOf } from './load';
import { inTurn, median, report } from './measure';
import type { Rulekeeper } from './processes';

// Under another name, since the load tester takes `refusals` for a failure.
const FIELDS = FORM_FIELDS.replaceAll('refusals', 'why: refusals');
const ACTIONS = `query ($id: ID!) { character(id: $id) { actions { ${FIELDS} } } }`;
const FORM = `query ($key: String!) { action(key: $key) { ${FIELDS} } }`;

interface Listed {
  key: string;
  fields: { choices: unknown[] }[];
}

const choicesIn = ({ fields }: Listed) => fields.flatMap(({ choices }) => choices).length;

/** A player's character and some NPCs, who may all be fighting her. */
async function crowd(server: Rulekeeper, npcs: number, fighting: boolean) {
  const gm = await createCampaign(server, 'TWENTIETH_CENTURY');
  const player = await gm.addSeat('Ann');
  const id: string = await makeCharacter(player);
  const combatants = [{ characterId: id, side: 'Her' }];
  while (combatants.length <= npcs) {
    combatants.push({ characterId: await makeNpc(gm, { name: `Thug ${combatants.length}` }), side: 'Them' });
  }
  if (fighting) await gm.do('centuryEncounterStart', { combatants });
  const actions: Listed[] = (await player.query(ACTIONS, { id })).character.actions;
  const [largest] = actions.toSorted((a, b) => choicesIn(b) - choicesIn(a));
  return { token: player.token as string, id, key: largest?.key };
}

/** Every field and choice is selected. The one form is the one with the most choices. */
export async function benchForms(server: Rulekeeper): Promise<void> {
  const crowds = {
    'in a fight of 50': await crowd(server, 49, true),
    'among 500 NPCs': await crowd(server, 500, false),
  };
  const trials = Object.entries(crowds).flatMap(([where, { token, id, key }]) => [
    [
      `A character's actions with their fields, ${where}`,
      latencyOf(server.url, () => ({ token, query: ACTIONS, variables: { id } }), 1),
    ],
    [`One form, ${where}`, latencyOf(server.url, () => ({ token, query: FORM, variables: { key } }), 1)],
  ]);
  for (const [name, latencies] of Object.entries<number[]>(await inTurn(Object.fromEntries(trials)))) {
    report(name, median(latencies), 'ms');
  }
}
