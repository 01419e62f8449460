import { GraphQLError, GraphQLScalarType, valueFromASTUntyped } from 'graphql';
import { GraphQLDateTimeISO, GraphQLJSON } from 'graphql-scalars';
import { faultInTime, tidyTime } from '../../../kernel/input/shapes';

const tidied = (value: unknown): unknown => (typeof value === 'string' ? tidyTime(value) : value);

function parseTime(given: unknown): Date {
  const value = tidied(given);
  try {
    return GraphQLDateTimeISO.parseValue(value);
  } catch {
    throw new GraphQLError(`A DateTime ${faultInTime(typeof value === 'string' ? value : '')}.`);
  }
}

export const DateTime = new GraphQLScalarType({
  ...GraphQLDateTimeISO.toConfig(),
  name: 'DateTime',
  description:
    'A moment in real time, as in RFC 3339: 2027-01-31T19:30:00.000Z. One that you send needs its zone, but not its seconds.',
  parseValue: parseTime,
  parseLiteral: (node) => parseTime(valueFromASTUntyped(node)),
  // An imported event is checked with `parseValue`, so whatever that takes must be served too.
  serialize: (value) => GraphQLDateTimeISO.serialize(tidied(value)),
  extensions: {},
});

export const Json = new GraphQLScalarType({
  ...GraphQLJSON.toConfig(),
  description: 'Any JSON value.',
  extensions: {},
});
