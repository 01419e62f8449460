import { parseChatLine, parseDice, parseFaces, parseMoney } from '../../../src/client';

test.each([
  ['2,50', 250],
  ['2.5', 250],
  ['$1,000.5', 100_050],
  ['1,000', 100_000],
  ['1.000,50', 100_050],
  ['1\u00a0000', 100_000],
  ['.05', 5],
  [' 19.99 $', 1_999],
  ['\u2212$3', -300],
  ['50¢', 50],
  ['21474836.47', 2_147_483_647],
])('%s is %i cents', (typed, value) => expect(parseMoney(typed)).toEqual({ value }));

test.each(['', '$', 'lots', '2.500', '1,00,0', '1,000,50', '0,500', '1e3', '2.5c', '--3'])(
  '"%s" is not guessed at as money',
  (typed) => expect(parseMoney(typed)).toEqual({ problem: expect.stringContaining('such as 2.50') }),
);

test('a sum that no balance could hold names the most', () => {
  expect(parseMoney('99999999999999999999').problem).toBe('That is too much. The most is $21,474,836.47.');
});

test.each([
  ['++-0', [1, 1, -1, 0]],
  ['+ \u2212 \u2013 0', [1, -1, -1, 0]],
  ['1, \u22121, 0, +1', [1, -1, 0, 1]],
  ['[3, 5]', [3, 5]],
  ['12', [12]],
])('real dice typed as %s', (typed, value) => expect(parseFaces(typed)).toEqual({ value }));

test.each(['', 'six', '3.5', '99999999999'])('"%s" is no list of faces', (typed) =>
  expect(parseFaces(typed).problem).toMatch(/such as 3 5/),
);

test('a sum of dice keeps its terms in order, and adds up its numbers', () => {
  expect(parseDice('1D6 + d12 + 3 \u2212 1 + 4df + d%').value).toEqual({
    terms: [
      { kind: 'D6', count: 1 },
      { kind: 'D12', count: 1 },
      { kind: 'FUDGE', count: 4 },
      { kind: 'D100', count: 1 },
    ],
    modifier: 2,
  });
});

test.each([
  ['2d7', /no d7/],
  ['101d6', /at most 100 dice/],
  ['0d6', /such as/],
  ['5', /such as/],
  ['2d6+', /such as/],
  ['1d20-1d4', /not taken away/],
  ['1d6+1001', /at most 1000/],
])('%s cannot be rolled', (typed, problem) => expect(parseDice(typed).problem).toMatch(problem));

describe('a chat line', () => {
  const seats = ['Ann', 'Ann Marie', 'Bob Stone', 'GM'].map((name) => ({ id: name.toLowerCase(), name }));

  test.each([
    ['and/or so', { kind: 'say', text: 'and/or so' }],
    ['/w GM I keep the ring', { kind: 'whisper', seatIds: [], text: 'I keep the ring' }],
    [' /W gm, Bob is lying', { kind: 'whisper', seatIds: [], text: 'Bob is lying' }],
    ['/gm psst', { kind: 'whisper', seatIds: [], text: 'psst' }],
    ['/w ann marie run\nnow', { kind: 'whisper', seatIds: ['ann marie'], text: 'run\nnow' }],
    ['/w Ann ... run', { kind: 'whisper', seatIds: ['ann'], text: '... run' }],
    ['/whisper bob run', { kind: 'whisper', seatIds: ['bob stone'], text: 'run' }],
    ['/r 2d6+1', { kind: 'roll', dice: '2d6+1', caption: null }],
    ['/roll 1D20 + 4 spotting', { kind: 'roll', dice: '1d20+4', caption: 'spotting' }],
    ['/me waves', { kind: 'unknown', command: '/me' }],
  ])('%j', (line, read) => expect(parseChatLine(line, seats)).toEqual(read));

  test.each(['/w', '/w Ann', '/w Zed hello', '/w Ann, Bob is lying', '/r', '/r 2d6 + x', '/r lots'])(
    '%j is never posted',
    (line) =>
      expect(parseChatLine(line, seats)).toEqual({ kind: 'problem', problem: expect.stringMatching(/\w/) }),
  );
});
