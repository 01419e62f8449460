import { fate } from '../../src/games/fate/game';
import { Table } from '../../src/kernel/table/table';

/** `raises('Stealth', 'Stealth', 'Empathy')` is a point for each mention. */
export const raises = (...skills) => skills.map((skill) => ({ skill }));

/** Options that go ahead in spite of warnings. */
export const ANYWAY = { strict: false };

export const sidesOf = (oneId, otherId) => [
  { name: 'Us', characterIds: [oneId] },
  { name: 'Them', characterIds: [otherId] },
];

export const codes = ({ refusals }) => refusals.map(({ code }) => code);

export function accepted(payload) {
  if (payload.refusals.length > 0) throw new Error(`Refused: ${JSON.stringify(payload.refusals)}`);
  return payload;
}

/** A sheet's aspects as `{ 'CONNECTION Family': 1 }`. */
export const levels = ({ aspects }) =>
  Object.fromEntries(aspects.map(({ kind, name, level }) => [`${kind} ${name}`, level]));

export const ranks = ({ skills }) => Object.fromEntries(skills.map(({ name, rank }) => [name, rank]));

/**
 * A family at an in-memory table, from `{ Ann: 17 }`, with a player for each child, who is `family.ann`.
 * Ids count up, so two families that are played alike can be compared whole.
 */
export function fateFamily(ages, { houseRules = undefined, start = true } = {}) {
  const clock = { now: Date.parse('2030-01-01T00:00:00Z') };
  let made = 0;
  const table = Table.create(
    fate,
    { name: 'Test family' },
    { now: () => new Date(clock.now), ids: () => `id-${++made}` },
  );
  const { gm } = table;
  const addSeat = (name, role) => table.as(accepted(gm.run('seatCreate', { name, role })).seat.id);
  if (houseRules) accepted(gm.run('fateHouseRulesSet', houseRules));

  const children = Object.entries(ages).map(([name, age]) => {
    const seat = addSeat(`${name}'s player`, 'PLAYER');
    const { id } = accepted(seat.run('fateCharacterCreate', { name, age })).character;
    const characterId = id;
    return {
      id,
      name,
      seat,
      plan: (plan = {}, options = {}) => seat.run('fatePlanSubmit', { characterId, ...plan }, options),
      slip: (slip = {}) => seat.run('fateSlipSubmit', { characterId, ...slip }),
      direct: (placed, by = gm) => by.run('fateSkillsDirect', { characterId, raises: placed }),
      spend: (placed, stances = [], options = {}) =>
        seat.run('fateSkillsSpend', { characterId, raises: placed, stances }, options),
      sheet: (viewer = seat) => viewer.query('character', { id }),
      ledger: (viewer = seat) => viewer.query('ledger', { characterId, first: 200 })?.nodes ?? null,
      budget: () => seat.query('fateGeneration').budgets[0],
    };
  });

  const family = {
    ...Object.fromEntries(children.map((child) => [child.name.toLowerCase(), child])),
    table,
    gm,
    children,
    spectator: addSeat('Onlooker', 'SPECTATOR'),
    addSeat,
    generation: (viewer = gm) => viewer.query('fateGeneration'),
    advance: (input = {}) => accepted(gm.run('fateStageAdvance', input)),
    /** Each wait as `Ann fatePlanSubmit`. */
    waits: (viewer = gm) =>
      viewer.query('waitingOn').map(({ character, mutation }) => `${character?.name ?? 'GM'} ${mutation}`),

    /** Hands in these plans by name, and an empty one for everyone else, then closes planning. */
    plan(plans = {}) {
      for (const { character, born } of family.generation().children) {
        if (born) accepted(children.find(({ id }) => id === character.id).plan(plans[character.name]));
      }
      return family.advance();
    },

    /** Places every outstanding point as first suggested, with these hopes by name. */
    place(hopes = {}) {
      for (let wait; (wait = gm.query('waitingOn')[0]).character;) {
        const { mutation, character } = wait;
        const [option] = gm.query('fateSpendingSuggestions', {
          characterId: character.id,
          directing: mutation === 'fateSkillsDirect',
          hopes: hopes[character.name] ?? [],
        });
        accepted(gm.run(mutation, { characterId: character.id, raises: option.raises }));
      }
    },

    /** A whole phase that has no contest. */
    live(plans = {}, hopes = {}) {
      family.plan(plans);
      family.place(hopes);
      return family.advance();
    },

    /** Everyone saves their Potential until this phase opens. */
    idleUntil(phase) {
      while (family.generation().phase < phase) family.live();
      return family;
    },

    wait(seconds) {
      clock.now += seconds * 1_000;
      return table.playDeadlines();
    },

    /** All that a seat can find out, less the ids of events, which count the secret ones only because these ids are in order. */
    seenBy(viewer) {
      const events = [];
      for (let page = { pageInfo: { hasNextPage: true, endCursor: null } }; page.pageInfo.hasNextPage;) {
        page = viewer.query('events', { first: 200, after: page.pageInfo.endCursor });
        events.push(...page.nodes.map((event) => ({ ...event, id: null, cursor: null })));
      }
      return {
        events: events.filter(({ type }) => type !== 'campaign.created'),
        revision: viewer.query('campaign').revision,
        generation: viewer.query('fateGeneration'),
        waitingOn: viewer.query('waitingOn'),
        ties: viewer.query('fateFamilyTies'),
        children: children.map((child) => ({
          sheet: child.sheet(viewer),
          ledger: child.ledger(viewer),
          actions: viewer.query('actions', { characterId: child.id }),
          story: viewer.query('fateLifeStory', { characterId: child.id }),
        })),
      };
    },
  };
  if (start) accepted(gm.run('fateGenerationStart'));
  return family;
}

/** The same over the real API, before generation starts. Each child has `id` and their player's `seat`. */
export async function fateFamilyOnline(api, ages) {
  const gm = await api.campaign('FATE_CHILDREN');
  const family = { gm, spectator: await gm.addSeat('Onlooker', 'SPECTATOR'), children: [] };
  for (const [name, age] of Object.entries(ages)) {
    const seat = await gm.addSeat(`${name}'s player`);
    const { id, birthPhase } = (
      await seat.do('fateCharacterCreate', { name, age }, 'character { id birthPhase }')
    ).character;
    const send = (mutation, input = {}, by = seat) => by.do(mutation, { characterId: id, ...input });
    family.children.push((family[name.toLowerCase()] = { id, name, birthPhase, seat, send }));
  }
  family.advance = async (input = undefined) =>
    (await gm.do('fateStageAdvance', input, 'generation { phase stage }')).generation;
  /** Hands in these plans by name, and an empty one for everyone else alive in the phase, then closes planning. */
  family.plan = async (phase, plans = {}) => {
    for (const child of family.children) {
      if (child.birthPhase <= phase) await child.send('fatePlanSubmit', plans[child.name]);
    }
    return family.advance();
  };
  return family;
}

/** A seat's action with these answers, found by its name or label. With no character, it is the campaign's. */
export function formOf(seat, characterId, name, answers = {}) {
  const actions = seat.query('actions', { characterId });
  const found = actions.find((action) => [action.name, action.label].includes(name));
  if (!found) throw new Error(`No ${name} among ${actions.map(({ label }) => label).join(', ')}.`);
  const form = seat.query('action', { key: found.key, answers });
  const field = (fieldName) => form.fields.find((each) => each.name === fieldName);
  return {
    ...form,
    field,
    names: form.fields.map((each) => each.name),
    choices: (fieldName) => field(fieldName).choices.map(({ label }) => label),
    send() {
      if (!form.ready) throw new Error(`Not ready: ${JSON.stringify([form.refusals, form.input])}`);
      return accepted(seat.perform(form));
    },
  };
}
