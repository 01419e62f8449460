import { fate } from '../../../src/games/fate/game';
import { accepted, fateFamily } from '../../support/fate';
import { seeded } from '../../support/random';

const WORDS = ['Conkers', 'Bold', 'Nanny', 'Choir', 'Whistling', 'Kites'];

/** Answers a form at random from its choices and bounds, knowing nothing of the game. */
function fillIn(seat, key, { below, pick }) {
  const answers = {};
  let form = seat.query('action', { key });
  for (;;) {
    const field = form.fields.find(({ name }) => !(name in answers));
    if (!field) return form;
    const { name, kind, choices, min, max, required, value, seenBy } = field;
    if (kind.endsWith('TEXT'))
      expect([form.name, name, seenBy]).toEqual([form.name, name, expect.any(String)]);
    const any =
      {
        CHOICE: () => pick(choices).value,
        CHOICES: () => choices.slice(0, Math.max(min, 1) + below(2)).map((choice) => choice.value),
        FLAG: () => below(2) === 0,
        NUMBER: () => Math.min(max, Math.max(min, 1) + below(3)),
        TIME: () => '2 days',
        DICE: () => '+-00',
      }[kind] ?? (() => pick(WORDS));
    answers[name] = (required && value === null) || below(field.advanced ? 6 : 2) === 0 ? any() : undefined;
    if (answers[name] !== undefined) form = seat.query('action', { key, answers });
  }
}

function player(family, seed) {
  const random = seeded(seed);
  const sent = new Set();
  function attempt(seat, { key, open }) {
    if (!open) return;
    const form = fillIn(seat, key, random);
    if (form.ready) sent.add(accepted(seat.perform(form)) && form.mutation);
    else
      expect([
        form.name,
        form.input,
        form.refusals,
        form.fields.some(({ refusals }) => refusals.length > 0),
      ]).toEqual([form.name, form.input, form.refusals, true]);
  }
  const seats = [family.gm, ...family.children.map(({ seat }) => seat)];
  return {
    sent,
    /** False once nobody is awaited. */
    endWait() {
      const [wait] = family.gm.query('waitingOn');
      if (!wait) return false;
      const seat = family.table.as(wait.seat.id);
      const { actions } = random.pick(seat.query('waitingOn').filter((each) => each.seat.id === seat.id));
      expect([wait.summary, actions.some(({ open }) => open)]).toEqual([wait.summary, true]);
      attempt(seat, random.pick(actions));
      return true;
    },
    doAnything() {
      const seat = random.pick([family.gm, ...seats]);
      const ids = [null, ...seat.query('characters', { first: 8 }).nodes.map(({ id }) => id)];
      const actions = ids
        .flatMap((characterId) => seat.query('actions', { characterId }))
        .filter(({ mutation }) => mutation.startsWith('fate'));
      const fresh = actions.filter(({ mutation, open }) => open && !sent.has(mutation));
      const usual = actions.filter(({ mutation }) => mutation !== 'fateCharacterWithdraw');
      attempt(seat, random.pick(fresh.length > 0 ? fresh : usual));
    },
  };
}

test.each([1, 2, 3])(
  'answers taken from the choices get a family through its childhood, with the seed %i',
  (seed) => {
    const family = fateFamily(
      { Ann: 18, Bob: 17, Cat: 14, Dot: 8 },
      { start: false, houseRules: { potentialPerPhase: seed } },
    );
    const { endWait } = player(family, seed);
    for (let steps = 0; steps < 600 && endWait(); steps++);
    expect(family.generation().stage).toBe('DONE');
  },
);

test('every FATE command is reached through a form that it then accepts', () => {
  const sent = new Set();
  const left = () => fate.commands.map(({ name }) => name).filter((name) => !sent.has(name));
  for (let seed = 1; seed <= 8 && left().length > 0; seed++) {
    const family = fateFamily({ Ann: 18, Bob: 17, Cat: 16, Dot: 14 }, { start: false });
    const bot = player(family, seed);
    for (const name of sent) bot.sent.add(name);
    for (let steps = 0; steps < 260; steps++) if (steps % 4 === 0 || !bot.endWait()) bot.doAnything();
    for (const name of bot.sent) sent.add(name);
  }
  expect(left()).toEqual([]);
});
