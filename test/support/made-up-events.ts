import { isEnumType, isListType, isNonNullType, isObjectType } from 'graphql';
import { EVENT_TYPES } from '../../src/platform/events/event-types';

/** Something for each of Discord, Slack, HTML and Foundry to misread. */
export const NASTY =
  '# @everyone <@1> <!channel> <script>alert(1)</script> ||x|| **b** `c` \\ [a](http://b.invalid) [[/r 1d6]] @Macro[m] &lt; :tada: 🎲';

export const longest = (text, length) => text.repeat(length).slice(0, length).toWellFormed();

const SCALARS = {
  Int: -2_147_483_647,
  Float: 0.5,
  Boolean: true,
  DateTime: '1939-09-01T00:00:00.000Z',
  ID: 'id',
};

function makeUp(type, text, size, depth = 0) {
  if (isNonNullType(type)) return makeUp(type.ofType, text, size, depth);
  if (isListType(type)) {
    return Array.from({ length: depth === 0 ? size : 2 }, () => makeUp(type.ofType, text, size, depth + 1));
  }
  if (isEnumType(type)) return type.getValues()[0].value;
  if (!isObjectType(type)) return SCALARS[type.name] ?? text;
  const stored = Object.values(type.getFields()).filter(({ extensions }) => !extensions.computed);
  return Object.fromEntries(stored.map((field) => [field.name, makeUp(field.type, text, size, depth)]));
}

/** One event of every kind, from its GraphQL type, with `text` in every string and `size` entries in each outer list. */
export function everyEvent(schema, text, size) {
  return [...EVENT_TYPES.values()].map(({ type, typeName }) => ({
    ...makeUp(schema.getType(typeName), text, size),
    type,
    summary: Array(size).fill(text).join('\n'),
    lines: Array(size).fill(text),
  }));
}
