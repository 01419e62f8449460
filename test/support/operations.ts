import { getNamedType, isLeafType } from 'graphql';
import { app } from '../../src/app';
import { buildSchema } from '../../src/platform/graphql/schema';

export const schema = buildSchema(app.modules);

const ROOTS = ['Query', 'Mutation', 'Subscription'];

/** The name of every query, mutation and subscription, and `Type.field` for each other field that takes arguments. */
export const OPERATION_NAMES = Object.values(schema.getTypeMap())
  .filter((type) => 'getInterfaces' in type && !type.name.startsWith('__'))
  .flatMap((type) =>
    Object.values(type.getFields()).flatMap(({ name, args }) => {
      if (ROOTS.includes(type.name)) return name;
      const inherited = type.getInterfaces().some((parent) => name in parent.getFields());
      return args.length > 0 && !inherited ? `${type.name}.${name}` : [];
    }),
  )
  .sort();

/** Every field that needs no argument, to a depth, with the sheet of one game. */
export function selectionOf(wrapped, game, depth) {
  const named = getNamedType(wrapped);
  if (isLeafType(named)) return '';
  const type = named.name === 'Character' ? schema.getType(`${game}Character`) : named;
  const fields = Object.values(type.getFields())
    .filter(({ name, args }) => args.length === 0 && name !== 'actions')
    .filter((field) => depth > 0 || isLeafType(getNamedType(field.type)))
    .map((field) => `${field.name} ${selectionOf(field.type, game, depth - 1)}`);
  return `{ __typename ... on ${type.name} { ${fields.join(' ') || '__typename'} } }`;
}

/** How to send one of those in a scene, given the arguments from `CALLS`. */
export function operation(name, scene) {
  const [fieldName, parent = ROOTS.find((root) => name in schema.getType(root).getFields())] = name
    .split('.')
    .reverse();
  const field = schema.getType(parent).getFields()[fieldName];
  const kind = ROOTS.includes(parent) ? parent.toLowerCase() : 'query';
  const list = (each) => (field.args.length > 0 ? `(${field.args.map(each).join(', ')})` : '');
  // A variable that is left out takes the argument's default only if it is declared nullable.
  const declared = list(({ name, type, defaultValue }) =>
    `$${name}: ${type}`.replace(/!$/, defaultValue === undefined ? '!' : ''),
  );
  const game = scene.kit || name.startsWith('fate') ? 'Fate' : 'Century';
  const call = `result: ${fieldName}${list(({ name }) => `${name}: $${name}`)} ${selectionOf(field.type, game, 3)}`;
  const outer = {
    Campaign: 'campaign',
    Character: `character(id: "${scene.sam}")`,
    Tally: `tally(id: "${scene.tally}")`,
  }[parent];
  const takesInput = field.args.some(({ name }) => name === 'input');
  return {
    kind,
    field,
    text: `${kind} ${declared} { ${outer ? `outer: ${outer} { ${call} }` : call} }`,
    variables: (given) => (kind !== 'mutation' ? given : takesInput ? { input: given } : {}),
    /** A query's result may list refusals too, but they are not its own. */
    refusalsIn: ({ data }) => (kind === 'mutation' ? (data?.result?.refusals ?? []) : []),
    resultIn: ({ data }) => (outer ? data?.outer : data)?.result ?? null,
  };
}
