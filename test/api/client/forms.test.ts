import { createClient, formText, nextQuestion, questionLines } from '../../../src/client';
import { withMarbles } from '../../marbles/app';
import { marblesTable } from '../../support/marbles';
import { useApi } from '../../support/server';

// In a game that the client was not built for.

const api = useApi({ app: withMarbles });

const clientOf = (seat, options = {}) =>
  createClient({ url: `${api.server.url}/graphql`, token: seat.token, retryDelayMs: 1, ...options });

let table, ann, bob;
beforeEach(async () => {
  table = await marblesTable(api);
  [ann, bob] = [clientOf(table.ann), clientOf(table.bob)];
});

async function formFor(client, line) {
  const { value, problem } = await client.formFor(line);
  expect(problem).toBeUndefined();
  return value;
}
const codes = ({ refusals }) => refusals.map(({ code }) => code);

test('a form is asked one question at a time, and a bad answer leaves the others as they were', async () => {
  const { actions } = (await ann.menu()).value;
  const blank = await ann.form(actions.find(({ label }) => label === 'Shoot').key);
  expect(questionLines(nextQuestion(blank))).toEqual([
    'Distance?',
    '- Near: 1 in 2, and wins the stake',
    '- Far: 1 in 6, and wins five times it',
  ]);
  expect((await blank.send()).refusals).toMatchObject([
    { code: 'UNANSWERED', message: 'Distance needs an answer.' },
  ]);

  const greedy = await (await blank.answer({ distance: 'FAR' })).answer({ stake: '9' });
  expect(questionLines(nextQuestion(greedy))).toEqual(['The most is 5.', 'Stake?']);
  expect(codes(await greedy.send())).toEqual(['INVALID_INPUT']);

  const ready = await greedy.answer({ stake: 2 });
  expect([nextQuestion(ready), formText(ready)]).toEqual([undefined, 'Shoot. Distance: Far. Stake: 2.']);
  api.dice(6);
  const { events } = await ready.send({ caption: 'From the wall' });
  expect(events[0].summary).toMatch(/^Tom wins 10 marbles/);
  expect((await table.gm.events('caption')).at(-1)).toEqual({ caption: 'From the wall' });
});

test('a form acts once, whether it is sent twice at once or sent again with other answers', async () => {
  const form = await formFor(ann, 'shoot near');
  api.dice(4);
  const [first, second] = await Promise.all([form.send(), form.send()]);
  expect([first.events, second]).toEqual([[expect.anything()], first]);
  expect(codes(await (await form.answer({ stake: 3 })).send())).toEqual(['IDEMPOTENCY_CONFLICT']);
});

test('a form whose reply was lost gives its first result, though its occasion has passed', async () => {
  await (await formFor(ann, 'hide marbles ivy 3')).send();
  let lost = false;
  async function losingOne(url, init) {
    const reply = await fetch(url, init);
    if (lost || !init.body.includes('marblesFistGuess(')) return reply;
    lost = true;
    throw new TypeError('fetch failed');
  }
  const guess = await formFor(clientOf(table.bob, { fetch: losingOne, retries: 0 }), 'guess odd');
  await expect(guess.send()).rejects.toMatchObject({ code: 'NETWORK_ERROR' });
  expect(await guess.answer({})).toBeNull();
  expect((await guess.send()).events).toMatchObject([
    { summary: 'The fist holds 3 marbles, which Ivy takes.' },
  ]);
});

test('a form whose occasion has passed is not sent, even after a dry run', async () => {
  await (await formFor(ann, 'hide 2')).send();
  const [late, first] = [await formFor(bob, 'guess odd'), await formFor(bob, 'next even')];
  expect(codes(await late.send({ dryRun: true }))).toEqual([]);
  expect(codes(await first.send())).toEqual([]);
  expect(codes(await late.send())).toEqual(['STALE_ACTION']);
  expect(await late.answerInWords('even')).toEqual({ problem: expect.stringContaining('moved on') });
});

describe('a typed line', () => {
  test.each([
    ['shoot far 3', 'Shoot. Distance: Far. Stake: 3.'],
    ['  SHOOT   stake 3, far ', 'Shoot. Distance: Far. Stake: 3.'],
    ['tom: shoot distance=near', 'Shoot. Distance: Near. Stake: 1.'],
    ['hide 4 for ivy', 'Hide marbles. Who guesses: Ivy. Marbles: 4.'],
    ['make a child Far, the: Shooter', undefined],
    ['make a child Stake 3', 'Make a child. Name: Stake 3.'],
  ])('%s', async (line, told) => {
    const { value, problem } = await ann.formFor(line);
    expect(value && formText(value)).toBe(told);
    expect(problem === undefined).toBe(told !== undefined);
  });

  test.each([
    ['shot far', 'Did you mean Shoot?'],
    ['shoot naer 3', 'Did you mean Near?'],
    ['shoot far quickly', 'quickly'],
    ['Tomm: shoot far', 'Did you mean Tom?'],
    ['Ivy: shoot far', 'There is no action "shoot"'],
  ])('%s is not guessed at', async (line, problem) => {
    expect(await ann.formFor(line)).toEqual({ problem: expect.stringContaining(problem) });
  });

  test('must say who does it if the seat plays several, unless one is awaited', async () => {
    await table.ann.do('marblesChildCreate', { name: 'Tom Two' });
    expect((await ann.formFor('shoot far')).problem).toBe('Say who does it, as in "Tom: shoot far".');
    expect((await formFor(ann, 'tom: shoot far')).input.characterId).toBe(table.tom);
    expect((await formFor(ann, 'two: shoot far')).input.characterId).not.toBe(table.tom);
    await (await formFor(bob, 'hide 1 for Tom')).send();
    expect((await formFor(ann, 'guess odd')).ready).toBe(true);
  });
});
