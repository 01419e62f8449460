// Turns typed details into a mutation's input. The schema says what each field takes.
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isRequiredInputField,
} from 'graphql';
import { nameKey } from 'rulekeeper/client';
import { choose, chooseEach, listed, need, spoken } from './words.mjs';

export const NUMBER = /^[+\-−]?\d+$/;
const YES = /^(|yes|y|true|on)$/i;
const NO = /^(no|n|false|off)$/i;

export const fieldsOf = (type) => (isInputObjectType(type) ? Object.values(type.getFields()) : []);

export const typeNameOf = (field) => getNamedType(field.type).name;

const choicesFor = ({ name }, table) => (/(seat|owner)Ids?$/i.test(name) ? table.seats : table.characters);

export const rungNamed = ({ ladder }, typed) => ladder.find(({ label }) => nameKey(label) === nameKey(typed));

function readValue(field, type, text, table) {
  if (isListType(type)) {
    const item = getNullableType(type.ofType);
    if (item.name === 'ID') return chooseEach(choicesFor(field, table), text).map(({ id }) => id);
    const isWord = isEnumType(item) || item.name === 'Int';
    return splitList(text, isWord && item).map((each) => readValue(field, item, each, table));
  }
  if (isInputObjectType(type)) return readObject(type, text, table);
  need(text || type.name === 'Boolean', `Say what ${spoken(field.name)} is.`);
  if (isEnumType(type)) return choose(type.getValues(), text, ({ name }) => spoken(name)).name;
  if (type.name === 'ID') return choose(choicesFor(field, table), text).id;
  if (type.name === 'Int') {
    const rung = field.name === 'difficulty' && rungNamed(table, text);
    if (rung) return rung.rank;
    need(NUMBER.test(text), `${spoken(field.name)} is a whole number, not "${text}".`);
    return Number(text.replace('−', '-'));
  }
  if (type.name !== 'Boolean') return text.replace(/^["“]([^"”]*)["”]$/, '$1');
  need(YES.test(text) || NO.test(text), `${spoken(field.name)} is yes or no, not "${text}".`);
  return YES.test(text);
}

/** Items stand between semicolons. Numbers and fixed choices, which hold no "and", may have that between them too. */
function splitList(text, wordType) {
  const between = !wordType ? /;/ : wordType.name === 'Int' ? /[;\s]/ : /;| and /i;
  return text
    .split(between)
    .map((each) => each.trim())
    .filter(Boolean);
}

/** `2 1 -1 0`, `Stealth 2` or `Lucy rivalry`: numbers, choices and flags come last, and the rest is the name. */
function readObject(type, text, table) {
  const words = text.split(/\s+/).filter(Boolean);
  const value = {};
  const read = (field, typed) =>
    (value[field.name] = readValue(field, getNullableType(field.type), typed, table));
  const fields = fieldsOf(type).filter((field) => !isListType(getNullableType(field.type)));
  const named = fields.find((field) => ['String', 'ID'].includes(typeNameOf(field)));

  for (const field of fields.toReversed()) {
    const last =
      words.length > (named && isRequiredInputField(named) ? 1 : 0) ? words.at(-1).toLowerCase() : '';
    const kind = getNamedType(field.type);
    if (isEnumType(kind) && kind.getValue(last.toUpperCase())) read(field, words.pop());
    if (kind.name === 'Boolean' && last === field.name) read(field, words.pop() && 'yes');
  }
  const counted = fields.filter((field) => typeNameOf(field) === 'Int');
  const numbers = [];
  while (numbers.length < counted.length && NUMBER.test(words.at(-1) ?? '')) numbers.unshift(words.pop());
  numbers.forEach((number, index) => read(counted[index], number));
  if (named && words.length > 0) read(named, words.splice(0).join(' '));
  need(words.length === 0, `Write that as: ${fields.map(({ name }) => `<${spoken(name)}>`).join(' ')}`);
  return value;
}

/** Every field that a detail can name. One inside another, such as an estate's residence, goes by its own name. */
function nameable(type) {
  const outer = fieldsOf(type).map((field) => ({ field }));
  const inner = outer.flatMap(({ field: parent }) =>
    fieldsOf(getNullableType(parent.type)).map((field) => ({ field, parent })),
  );
  return [...outer, ...inner];
}

const singular = (phrase) => phrase.toLowerCase().replace(/s$/, '');

/** The field whose name a detail starts with, and what follows the name. */
function findNamed(type, detail) {
  const words = detail.split(/[\s:=]+/);
  const [found] = nameable(type)
    .map((each) => ({ ...each, name: spoken(each.field.name) }))
    .map((each) => ({ ...each, length: each.name.split(' ').length }))
    .filter(({ name, length }) => singular(name) === singular(words.slice(0, length).join(' ')))
    .sort((a, b) => b.length - a.length);
  return found && { ...found, text: detail.replace(new RegExp(`^([^\\s:=]+[\\s:=]*){${found.length}}`), '') };
}

/** The one field that has this among its fixed choices, such as `hidden` or `mummy`. */
function findChoosing(type, detail) {
  const found = nameable(type).filter(({ field }) => {
    const kind = getNullableType(field.type);
    return isEnumType(kind) && kind.getValues().some(({ name }) => nameKey(name) === nameKey(detail));
  });
  return found.length === 1 ? found[0] : undefined;
}

function checkWhole(type, value) {
  for (const field of fieldsOf(type)) {
    const given = value[field.name];
    need(given !== undefined || !isRequiredInputField(field), `Add: ${usageOf(field)}`);
    for (const each of [given ?? []].flat()) checkWhole(getNamedType(field.type), each);
  }
}

export function usageOf(field) {
  const type = getNamedType(field.type);
  const inner = fieldsOf(type).map(usageOf);
  if (inner.length > 0) return `${spoken(field.name)} (${inner.join(', ')})`;
  const choices = isEnumType(type) && type.getValues().map(({ name }) => spoken(name));
  return `${spoken(field.name)}${choices ? ` ${choices.join('|')}` : ''}`;
}

/** Details stand between commas. Text that has a comma of its own goes in quotation marks. */
export const detailsIn = (text) =>
  (text.match(/(?:["“][^"”]*["”]|[^,])+/g) ?? []).map((detail) => detail.trim()).filter(Boolean);

/**
 * Adds details to an input. One that starts with a field's name is for that field. The others are for
 * the required fields that are still missing, in the schema's order, and after those for a fixed choice.
 * `first` is given the first detail, and names the optional field that it is for.
 */
export function fillIn(type, start, details, table, first) {
  const input = structuredClone(start);
  for (const [index, detail] of details.entries()) {
    const isOwed = (field) =>
      (isRequiredInputField(field) || (index === 0 && field.name === first?.(detail))) &&
      !(field.name in input);
    const missing = fieldsOf(type).find(isOwed);
    // A first detail such as the name "Kit Carson" is not the field `kit`.
    const isName =
      index === 0 && missing && isRequiredInputField(missing) && typeNameOf(missing) === 'String';
    const named = isName ? undefined : findNamed(type, detail);
    const found = named ?? (missing ? { field: missing } : findChoosing(type, detail));
    // Never passed over: it may be a mistyped "hidden".
    const names = listed(nameable(type).map(({ field }) => spoken(field.name))) || 'none';
    need(
      found,
      `"${detail}" is not a detail here. Put text with commas in quotation marks. It takes: ${names}`,
    );
    const { field, parent, text = detail } = found;
    const holder = parent ? (input[parent.name] ??= {}) : input;
    holder[field.name] = readValue(field, getNullableType(field.type), text, table);
  }
  checkWhole(type, input);
  return input;
}
