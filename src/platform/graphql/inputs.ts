import { ArgsType, type ClassType, Field, getMetadataStorage, ID, InputType, Int } from 'type-graphql';
import { describe, entriesOf, type Shape } from '../../kernel/input/described';
import type { TypeOf } from './decorators';
import { DateTime, Json } from './types/scalars';

// type-graphql's input classes, made from the shapes that the rules check inputs with.

const SCALARS = {
  ID,
  TEXT: String,
  LONG_TEXT: String,
  NUMBER: Int,
  MONEY: Int,
  FLAG: Boolean,
  TIME: DateTime,
  JSON: Json,
  DICE: [Int],
};

/** An enum is looked up only as the schema is built, when every one has been registered. */
function typeOf(shape: Shape, where: string): () => ReturnType<TypeOf> {
  const { sort } = describe(shape);
  if (sort.is === 'LIST') {
    const item = typeOf(sort.item, where);
    return () => [item()];
  }
  if (sort.is === 'RECORD') {
    const type = inputClass(shape);
    return () => type;
  }
  if (sort.is !== 'ENUM') return () => SCALARS[sort.is];
  return () => {
    const found = getMetadataStorage().enums.find(({ name }) => name === sort.enumName);
    // type-graphql also calls this at once, only to see whether the type is a list.
    return found?.enumObj ?? { [`${where} names no enum of the schema`]: 0 };
  };
}

function classOf(shape: Shape, name: string): ClassType {
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- Its fields are added below.
  const made = Object.defineProperty(class {}, 'name', { value: name });
  for (const [key, entry] of Object.entries(entriesOf(shape))) {
    const { description, optional, fallback } = describe(entry);
    if (description === undefined) throw new Error(`${name}.${key} has no \`about\`.`);
    const presence = fallback === null ? { nullable: optional } : { defaultValue: fallback };
    Field(typeOf(entry, `${name}.${key}`), { description, ...presence })(made.prototype, key);
  }
  return made;
}

/** By its sort, which a shape keeps however it is wrapped or labelled. */
const inputClasses = new Map<object, ClassType>();

/** `usualName` is for a shape that has no name of its own. */
export function inputClass(shape: Shape, usualName?: string): ClassType {
  const { sort, label } = describe(shape);
  const name = sort.is === 'RECORD' ? (sort.typeName ?? usualName) : undefined;
  if (sort.is !== 'RECORD' || !name || !sort.typeDescription) {
    throw new Error(`Make ${name ?? label ?? 'this input'} with commandInput or inputType.`);
  }
  let made = inputClasses.get(sort);
  if (!made) {
    inputClasses.set(sort, (made = classOf(shape, name)));
    InputType(name, { description: sort.typeDescription })(made);
  }
  return made;
}

/** A query's arguments. */
export function argsClass(shape: Shape): ClassType {
  const made = classOf(shape, 'Args');
  ArgsType()(made);
  return made;
}
