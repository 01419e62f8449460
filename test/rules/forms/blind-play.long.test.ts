import { century } from '../../../src/games/century/game';
import { fate } from '../../../src/games/fate/game';
import { Table } from '../../../src/kernel/table/table';
import { marbles } from '../../marbles/game';
import { BlindBot } from '../../support/blind-bot';
import { seeded } from '../../support/random';

// The bot knows no game. Only these tests do, to tell when it has seen each part of one.

const MOST_STEPS = 3_000;
const SEEDS = process.env.SEED ? [process.env.SEED] : ['first', 'second'];

const has =
  (type, wanted = () => true) =>
  (events) =>
    events.some((event) => event.type === type && wanted(event));

const SHARED = {
  'a request that is accepted': has('request.settled', ({ settledAs }) => settledAs === 'ACCEPTED'),
  'a tally': (events) => events.some(({ type }) => type.startsWith('tally.')),
  'an edited post': has('narration.edited'),
};

const GOALS = [
  [
    century,
    {
      ...SHARED,
      shopping: has('century.purchase.made'),
      'a round of a mob fight': has('century.round.resolved', ({ turns }) => turns.length >= 4),
      'the end of a fight': has('century.encounter.ended'),
      'a leg of a chase': has('century.chase.rolled'),
    },
  ],
  [
    fate,
    {
      ...SHARED,
      'skills that are placed': has('fate.skills.spent'),
      'a whole childhood': has('fate.generation.finished'),
      'a wound in a fight': (events) =>
        events.some(
          ({ type }, index) =>
            type === 'fate.wound.taken' &&
            events[index - 1].type.startsWith('fate.check.') &&
            events[index - 1].revision === events[index].revision,
        ),
    },
  ],
  [marbles, { 'a shot': has('marbles.shot.taken'), 'a guess': has('marbles.fist.opened') }],
];

/** It keeps its seats and their roles, and seldom does what asks "are you sure?" unless it is awaited. */
const wants =
  (random) =>
  ({ mutation, confirm }) =>
    !/^(seat|campaign)/.test(mutation) && ((!confirm && mutation !== 'commandUndo') || random.chance(10));

describe.each(GOALS.map(([game, goals]) => [game.title, game, goals]))('%s', (_title, game, goals) => {
  test.each(SEEDS)(
    'is played from an empty campaign by its forms alone, which keep their promises (seed %s)',
    (seed) => {
      const { ids, dice } = seeded(`${seed}:table`);
      const random = seeded(`${seed}:bot`);
      const table = Table.create(game, { name: 'Blind' }, { ids, dice, now: () => new Date('2030-01-01') });
      const players = ['Ann', 'Bob', 'Cy'].map((name) => table.gm.run('seatCreate', { name }).seat.id);
      const bot = new BlindBot(table, [table.gm.id, ...players], random, wants(random));

      const events = [];
      const unmet = () => Object.keys(goals).filter((goal) => !goals[goal](events));
      for (let step = 0; step < MOST_STEPS && unmet().length > 0; step++) {
        const move = bot.next();
        if (!move) continue;
        const payload = table.as(move.seatId).run(move.command, move.input, move.options);
        bot.saw(move, payload);
        events.push(...payload.events);
      }
      expect({ faults: Object.fromEntries(bot.faults), unmet: unmet() }).toEqual({ faults: {}, unmet: [] });
    },
  );
});
