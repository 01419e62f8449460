import { getNullableType, isEnumType, isInputObjectType, isListType, isNonNullType } from 'graphql';
import * as v from 'valibot';
import { app } from '../../../src/app';
import { COMMON_COMMANDS } from '../../../src/kernel/commands';
import { COMMON_QUERIES } from '../../../src/kernel/queries';
import { schema } from '../../support/operations';

// The compiler holds the top level of each GraphQL input to its service. These tests hold the rest.

const games = app.modules.map(({ game }) => game);
const commands = [...COMMON_COMMANDS, ...games.flatMap((game) => game.commands)];
const queries = [...COMMON_QUERIES, ...games.flatMap((game) => game.queries)];

const SCALARS = { string: ['String', 'ID'], number: ['Int'], boolean: ['Boolean'], custom: ['JSON'] };

const unwrapped = (shape) => (shape.wrapped ? unwrapped(shape.wrapped) : shape);
function inputOf(inSchema, name) {
  const mutations = inSchema.getMutationType().getFields();
  return mutations[name]?.args.find((arg) => arg.name === 'input')?.type;
}

function* differencesInFields(entries, fields, path) {
  for (const name of new Set([...Object.keys(entries), ...fields.map((field) => field.name)])) {
    const [entry, field, at] = [entries[name], fields.find((each) => each.name === name), `${path}.${name}`];
    if (!entry || !field) {
      yield `${at} is missing from ${entry ? 'GraphQL' : 'the service'}`;
      continue;
    }
    const leftOut = v.safeParse(entry, undefined);
    const required = isNonNullType(field.type) && field.defaultValue === undefined;
    if (required === leftOut.success)
      yield `${at} is required only by ${required ? 'GraphQL' : 'the service'}`;
    if (!isNonNullType(field.type) && !v.is(entry, null)) yield `${at} takes null only in GraphQL`;
    const defaulted = field.defaultValue !== undefined && v.safeParse(entry, field.defaultValue).output;
    if (field.defaultValue !== undefined && JSON.stringify(defaulted) !== JSON.stringify(leftOut.output)) {
      yield `${at} defaults to ${JSON.stringify(defaulted)} in GraphQL, and to ${JSON.stringify(leftOut.output)} in the service`;
    }
    yield* differences(entry, field.type, at);
  }
}

function* differences(wrappedShape, wrappedType, path) {
  const [shape, type] = [unwrapped(wrappedShape), getNullableType(wrappedType)];
  if (isListType(type) && shape.item) yield* differences(shape.item, type.ofType, `${path}[]`);
  else if (isInputObjectType(type) && shape.entries) {
    yield* differencesInFields(shape.entries, Object.values(type.getFields()), path);
  } else if (isEnumType(type) && shape.type === 'picklist') {
    // An enum is shared between fields, so a service may take only some of its values.
    if (!shape.options.every((option) => type.getValue(option)))
      yield `${path} has choices that GraphQL lacks`;
  } else if (
    type.name === 'DateTime' ? !v.is(shape, new Date()) : !SCALARS[shape.type]?.includes(type.name)
  ) {
    yield `${path} is ${type} in GraphQL, and ${shape.type} in the service`;
  }
}

test("each command's GraphQL input has its service's fields, types and defaults, all the way down", () => {
  const found = commands.flatMap(({ name, input }) => {
    const type = inputOf(schema, name);
    return [...(type ? differences(input, type, name) : differencesInFields(input.entries, [], name))];
  });
  expect(found).toEqual([]);
});

test("each query's arguments are its service's", () => {
  const roots = schema.getQueryType().getFields();
  const found = queries
    .filter(({ name }) => name in roots)
    .flatMap(({ name, args }) => [...differencesInFields(args.entries, roots[name].args, name)]);
  expect(found).toEqual([]);
});
