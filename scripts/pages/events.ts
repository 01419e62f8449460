import {
  assertInterfaceType,
  assertObjectType,
  getNamedType,
  type GraphQLEnumType,
  type GraphQLField,
  type GraphQLInterfaceType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isEnumType,
  isObjectType,
} from 'graphql';
import { EVENT_TYPES } from '../../src/platform/events/event-types';
import { code, GENERATED, table } from './table';

/** Every event's stored fields, which are also its webhook payload, and the types that they use. */
export function eventsPage(schema: GraphQLSchema): string {
  const used = new Set<GraphQLObjectType | GraphQLEnumType>();
  const storedFields = (type: GraphQLObjectType | GraphQLInterfaceType) =>
    Object.values(type.getFields()).filter(({ extensions }) => !extensions.computed);
  const fieldTable = (fields: GraphQLField<unknown, unknown>[]) => {
    const rows = fields.map(({ name, type, description }) => {
      const named = getNamedType(type);
      const linked = isObjectType(named) || isEnumType(named);
      if (linked) used.add(named);
      const shown = code(String(type));
      return [code(name), linked ? `[${shown}](#${named.name.toLowerCase()})` : shown, description ?? ''];
    });
    return rows.length > 0 ? table(['Field', 'Type', 'Meaning'], rows) : 'It has no fields of its own.';
  };

  const common = assertInterfaceType(schema.getType('Event'));
  const page = [
    GENERATED,
    '# Events',
    "An event has the same fields in the journal, in the `events` subscription and in a [webhook's](webhooks.md) `data`, which adds `campaign`. " +
      'A type with `!` is never null. Later releases may add fields and kinds of event, so pass over what you do not know.',
    '## Fields of every event',
    fieldTable(storedFields(common)),
    '## Kinds of event',
  ];
  for (const { type, typeName, description } of [...EVENT_TYPES.values()].sort((a, b) =>
    a.type < b.type ? -1 : 1,
  )) {
    const own = storedFields(assertObjectType(schema.getType(typeName))).filter(
      ({ name }) => !(name in common.getFields()),
    );
    page.push(`### ${type}`, `${description} In GraphQL: ${code(typeName)}.`, fieldTable(own));
  }
  page.push('## Types within events');
  // The set grows as it is walked, until every nested type is listed.
  for (const type of used) {
    const members = isEnumType(type)
      ? table(
          ['Value', 'Meaning'],
          type.getValues().map(({ name, description }) => [code(name), description ?? '']),
        )
      : fieldTable(storedFields(type));
    page.push(`### ${type.name}`, type.description ?? '', members);
  }
  return page.join('\n\n');
}
