import { type DocumentNode, type FragmentDefinitionNode, getOperationAST, Kind, visit } from 'graphql';

export interface Query {
  /** One query with plain fields at its root. Its fragments may use no variables. */
  document: object;
  variables: object;
}

type Data = Record<string, unknown>;

const prefixOf = (index: number) => `q${index}_`;
const named = (value: string) => ({ kind: Kind.NAME, value }) as const;

function prefixed(document: DocumentNode, prefix: string) {
  const operation = getOperationAST(document);
  if (!operation) throw new Error('The document must hold one query.');
  const { variableDefinitions = [], selectionSet } = visit(operation, {
    Variable: { leave: (node) => ({ ...node, name: named(prefix + node.name.value) }) },
  });
  const selections = selectionSet.selections.map((field) =>
    field.kind === Kind.FIELD
      ? { ...field, alias: named(prefix + (field.alias ?? field.name).value) }
      : field,
  );
  return { variableDefinitions, selections };
}

/** Makes one query of many. Each one's root fields and variables get a prefix, so that none can clash. */
export function merge(queries: readonly Query[]): Query {
  const documents = queries.map(({ document }) => document as DocumentNode);
  const parts = documents.map((document, index) => prefixed(document, prefixOf(index)));
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const definition of documents.flatMap(({ definitions }) => definitions))
    if (definition.kind === Kind.FRAGMENT_DEFINITION) fragments.set(definition.name.value, definition);
  const operation = {
    kind: Kind.OPERATION_DEFINITION,
    operation: 'query',
    name: named('Screen'),
    variableDefinitions: parts.flatMap(({ variableDefinitions }) => variableDefinitions),
    selectionSet: { kind: Kind.SELECTION_SET, selections: parts.flatMap(({ selections }) => selections) },
  };
  const variables = queries.flatMap((query, index) =>
    Object.entries(query.variables as Data).map(([name, value]) => [prefixOf(index) + name, value] as const),
  );
  return {
    document: { kind: Kind.DOCUMENT, definitions: [operation, ...fragments.values()] },
    variables: Object.fromEntries(variables),
  };
}

/** The part of a merged query's data that answers the query at this index. */
export function partOf(data: unknown, index: number): Data {
  const prefix = prefixOf(index);
  const own = Object.entries(data as Data).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(own.map(([key, value]) => [key.slice(prefix.length), value]));
}
