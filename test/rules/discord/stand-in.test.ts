import { COMPONENTS_V2, faultsIn } from '../../support/discord/limits';

// The other tests prove little unless the stand-in refuses what Discord would.

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const x = (count) => 'x'.repeat(count);
const button = (id, label = 'Go') => ({ type: 2, style: 1, custom_id: `${id}`, label });
const row = (...components) => ({ type: 1, components });
const words = (content) => ({ type: 10, content });
const v2 = (components) => ({ flags: COMPONENTS_V2, components });
const select = (options) => ({ components: [row({ type: 3, custom_id: 's', options })] });
const input = (id, label = 'Name') => ({
  type: 18,
  label,
  component: { type: 4, custom_id: `${id}`, style: 1 },
});
const modal = (components, title = 'Title') => ({ type: 9, data: { custom_id: 'm', title, components } });
const command = (more) => [{ name: 'play', description: 'Plays', ...more }];

const LIMITS = [
  ['content', 'message', 2_000, (n) => ({ content: x(n) })],
  ["an embed's description", 'message', 4_096, (n) => ({ embeds: [{ description: x(n) }] })],
  [
    'all embeds',
    'message',
    6_000,
    (n) => ({ embeds: [{ description: x(3_000) }, { description: x(n - 3_000) }] }),
  ],
  ['rows', 'message', 5, (n) => ({ components: times(n, (id) => row(button(id))) })],
  ['buttons in a row', 'message', 5, (n) => ({ components: [row(...times(n, (id) => button(id)))] })],
  ["a button's label", 'message', 80, (n) => ({ components: [row(button(0, x(n)))] })],
  ['a custom_id', 'message', 100, (n) => ({ components: [row(button(x(n)))] })],
  ['uses of a custom_id', 'message', 1, (n) => ({ components: times(n, () => row(button(0))) })],
  ['options', 'message', 25, (n) => select(times(n, (id) => ({ label: 'A', value: `${id}` })))],
  ["an option's label", 'message', 100, (n) => select([{ label: x(n), value: 'a' }])],
  ["an option's value", 'message', 100, (n) => select([{ label: 'A', value: x(n) }])],
  ['components v2', 'message', 40, (n) => v2([{ type: 17, components: times(n - 1, () => words('A')) }])],
  ['text in components v2', 'message', 4_000, (n) => v2([words(x(2_000)), words(x(n - 2_000))])],
  ['content beside components v2', 'message', 0, (n) => ({ ...v2([words('A')]), content: x(n) })],
  ['a nonce', 'channelMessage', 25, (n) => ({ content: 'A', nonce: x(n) })],
  ["a modal's fields", 'callback', 5, (n) => modal(times(n, (id) => input(id)))],
  ["a modal's title", 'callback', 45, (n) => modal([input(0)], x(n))],
  ["a modal's label", 'callback', 45, (n) => modal([input(0, x(n))])],
  [
    'suggestions',
    'callback',
    25,
    (n) => ({ type: 8, data: { choices: times(n, () => ({ name: 'A', value: 'a' })) } }),
  ],
  ["a command's name", 'commands', 32, (n) => command({ name: x(n) })],
  ["a command's description", 'commands', 100, (n) => command({ description: x(n) })],
  [
    "a command's options",
    'commands',
    25,
    (n) => command({ options: times(n, (id) => ({ type: 3, name: `o${id}`, description: 'A' })) }),
  ],
];

test.each(LIMITS)('the stand-in limits %s', (_what, kind, most, bodyWith) => {
  expect(faultsIn(kind, bodyWith(most))).toEqual([]);
  expect(faultsIn(kind, bodyWith(most + 1))).not.toEqual([]);
});

test('the stand-in refuses a misspelt field, a bad name, and choices beside autocomplete', () => {
  const option = {
    type: 3,
    name: 'a',
    description: 'A',
    autocomplete: true,
    choices: [{ name: 'A', value: 'a' }],
  };
  expect(faultsIn('message', { content: 'A', allowedMentions: {} })).toHaveLength(1);
  expect(faultsIn('commands', command({ name: 'Play' }))).toHaveLength(1);
  expect(faultsIn('commands', command({ options: [option] }))).not.toEqual([]);
});
