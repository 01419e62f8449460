import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  astFromValue,
  buildSchema,
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  isInputObjectType,
  print,
  printSchema,
} from 'graphql';
import { schema } from '../../support/operations';

const defaultOf = ({ defaultValue, type }) =>
  defaultValue === undefined ? 'none' : print(astFromValue(defaultValue, type));

/** graphql-js compares the defaults of arguments, but not those of an input's fields. */
function changedInputDefaults(before, after) {
  return Object.values(before.getTypeMap())
    .filter(isInputObjectType)
    .flatMap((type) =>
      Object.values(type.getFields()).flatMap((field) => {
        const now = after.getType(type.name)?.getFields?.()[field.name];
        if (!now || field.defaultValue === undefined || defaultOf(now) === defaultOf(field)) return [];
        return `${type.name}.${field.name} changed its default from ${defaultOf(field)} to ${defaultOf(now)}.`;
      }),
    );
}

function breaks(beforeText, afterText) {
  const [before, after] = [buildSchema(beforeText), buildSchema(afterText)];
  const argumentDefaults = findDangerousChanges(before, after).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  return [...findBreakingChanges(before, after), ...argumentDefaults]
    .map(({ description }) => description)
    .concat(changedInputDefaults(before, after));
}

/** What a break is about: `Type.field`, `Enum.VALUE`, or a type alone. */
function subjectOf(description) {
  const [, field, input] = /^A required field (\w+) on input type (\w+)/.exec(description) ?? [];
  const [, member, owner] = /^(\w+) was removed from (?:enum|union) type (\w+)/.exec(description) ?? [];
  if (input) return `${input}.${field}`;
  if (owner) return `${owner}.${member}`;
  return (/\w+\.\w+/.exec(description) ?? /^\w+/.exec(description))[0];
}

/** A released version's heading names its commit. All that stands above the first such heading is unreleased. */
const RELEASED = /^## .*\(([0-9a-f]{7,40})\)$/m;

function unnamedBreaks(before, after, changelog) {
  const unreleased = changelog.slice(0, changelog.search(RELEASED));
  return breaks(before, after).filter((description) => !unreleased.includes(`\`${subjectOf(description)}\``));
}

test('the changelog names every break since the last release', () => {
  const changelog = readFileSync('CHANGELOG.md', 'utf8');
  const [, commit] = RELEASED.exec(changelog);
  const released = execFileSync('git', ['show', `${commit}:schema/schema.graphql`], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  expect(unnamedBreaks(released, printSchema(schema), changelog)).toEqual([]);
});

describe('the check', () => {
  const SMALL = `
    enum Range { MELEE RANGED }
    input Blow { range: Range! = MELEE, note: String }
    type Query { hits(first: Int! = 50, blow: Blow): Int!, name: String }`;

  test.each([
    [', name: String', '', 'Query.name'],
    ['): Int!', '): Int', 'Query.hits'],
    ['MELEE RANGED', 'MELEE', 'Range.RANGED'],
    ['note: String', 'note: String!', 'Blow.note'],
    ['note: String', 'note: String, aim: Int!', 'Blow.aim'],
    ['blow: Blow', 'blow: Blow, round: Int!', 'Query.hits'],
    ['= 50', '= 20', 'Query.hits'],
    ['= MELEE', '= RANGED', 'Blow.range'],
    [' = MELEE', '', 'Blow.range'],
  ])('catches "%s" becoming "%s", until the unreleased changes name %s', (was, now, subject) => {
    const [step, release] = [`Mind \`${subject}\`.\n`, '## 0.1.0 (abcdef0)\n'];
    const changed = SMALL.replace(was, now);
    expect(unnamedBreaks(SMALL, changed, release + step)).toHaveLength(1);
    expect(unnamedBreaks(SMALL, changed, step + release)).toEqual([]);
  });

  test('lets the schema grow', () => {
    const grown = SMALL.replace('RANGED', 'RANGED THROWN')
      .replace('note: String', 'note: String, disarm: Boolean! = false')
      .replace('name: String', 'name(short: Boolean): String!, age: Int');
    expect(breaks(SMALL, grown)).toEqual([]);
  });
});
