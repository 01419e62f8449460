/* global GraphiQL */
// A tab's text is a list of steps. Each is an operation with the comments above it.

const { parse, print, separateOperations } = GraphiQL.GraphQL;

const isOperation = ({ kind }) => kind === 'OperationDefinition';

function named(operations, name) {
  if (operations.length === 1) return operations[0];
  const names = operations.map((operation) => operation.name?.value);
  if (names.includes(undefined) || new Set(names).size < names.length)
    throw new Error('Not every operation here has a name of its own. Click in one and press Ctrl-Enter.');
  return operations[names.indexOf(name)];
}

/** Blanks out all but the operation and its fragments, so that an error's line and column still fit the editor. */
function alone(text, operation, fragments) {
  const [{ definitions }] = Object.values(
    separateOperations({ kind: 'Document', definitions: [operation, ...fragments] }),
  );
  return definitions
    .toSorted((a, b) => a.loc.start - b.loc.start)
    .reduce(
      (kept, { loc }) =>
        kept + text.slice(kept.length, loc.start).replace(/[^\n]/g, ' ') + text.slice(loc.start, loc.end),
      '',
    );
}

/** The step at `cursor` or, without one, the step called `name`. */
export function findStep(text, { cursor, name }) {
  const { definitions } = parse(text);
  const operations = definitions.filter(isOperation);
  const operation =
    cursor === undefined || operations.length === 1
      ? named(operations, name)
      : (definitions.find(({ loc }) => cursor <= loc.end) ?? definitions.at(-1));
  if (!operation || !isOperation(operation)) throw new Error('Click in an operation and press Ctrl-Enter.');

  const start = definitions[definitions.indexOf(operation) - 1]?.loc.end ?? 0;
  return {
    operation,
    query: alone(
      text,
      operation,
      definitions.filter((definition) => !isOperation(definition)),
    ),
    seat: /^\s*# As (\w+)\s*$/m.exec(text.slice(start, operation.loc.end))?.[1],
  };
}

function hasComment({ loc }) {
  for (let token = loc.startToken; token !== loc.endToken; token = token.next)
    if (token.kind === 'Comment') return true;
  return false;
}

/** Keeps every comment, since they say whose token a step sends. Text that does not parse stays as it is. */
export function prettified(text) {
  try {
    return parse(text)
      .definitions.filter((definition) => !hasComment(definition))
      .reduceRight(
        (all, definition) =>
          all.slice(0, definition.loc.start) + print(definition) + all.slice(definition.loc.end),
        text,
      );
  } catch {
    return text;
  }
}
