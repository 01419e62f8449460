// What a client's cache has to be told of the schema, as a source file for `rulekeeper/client`.
import {
  getNamedType,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isAbstractType,
  isObjectType,
} from 'graphql';

/** An event keeps what it names as it was at the time, so one id of such a type has many values. */
function typesKeptInEvents(events: readonly GraphQLObjectType[]): Set<GraphQLNamedType> {
  const kept = new Set<GraphQLNamedType>();
  function visit(holder: GraphQLObjectType): void {
    for (const field of Object.values(holder.getFields())) {
      const type = getNamedType(field.type);
      if (field.extensions.computed || !isObjectType(type) || kept.has(type)) continue;
      kept.add(type);
      visit(type);
    }
  }
  events.forEach(visit);
  return kept;
}

export function schemaFacts(schema: GraphQLSchema): [path: string, text: string] {
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  const types = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith('__'));
  const objects = types.filter(isObjectType).filter((type) => !roots.includes(type));
  const kept = typesKeptInEvents(
    objects.filter((type) => type.getInterfaces().some(({ name }) => name === 'Event')),
  );
  const names = (some: readonly GraphQLNamedType[]) => some.map(({ name }) => name).sort();

  const possibleTypes = types
    .filter(isAbstractType)
    .map((type) => [type.name, names(schema.getPossibleTypes(type))]);
  const values = objects.filter((type) => !('id' in type.getFields()) || kept.has(type));
  return [
    'src/client/schema-facts.ts',
    `// Written by \`npm run generate\`.

/** The types that each interface can be. */
export const POSSIBLE_TYPES: Record<string, string[]> = ${JSON.stringify(Object.fromEntries(possibleTypes.sort()))};

/** The types that a cache must keep inside their parent: they have no id, or an event holds them as they once were. */
export const VALUE_TYPES: string[] = ${JSON.stringify(names(values))};
`,
  ];
}
