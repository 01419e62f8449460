import 'reflect-metadata';
import {
  ArgsType,
  type ClassType,
  Extensions,
  Field,
  type FieldOptions,
  InputType,
  ObjectType,
  registerEnumType,
} from 'type-graphql';

// type-graphql's decorators in a form that cannot leave out a description. A type takes its class's name.

export type TypeOf = Parameters<typeof Field>[0] & (() => unknown);

type OnMember = MethodDecorator & PropertyDecorator;

export const object = (
  description: string,
  interfaceType?: ClassType | (abstract new () => object),
): ClassDecorator => ObjectType({ description, simpleResolvers: true, implements: interfaceType });

export const input = (description: string): ClassDecorator => InputType({ description });

export const args = ArgsType;

function member(type: TypeOf, options: FieldOptions): OnMember {
  return (prototype: object, name: string | symbol, method?: PropertyDescriptor) => {
    for (const decorate of [Field(type, options), ...(method ? [Extensions({ computed: true })] : [])]) {
      decorate(prototype, name, method as PropertyDescriptor);
    }
  };
}

export const field = (type: TypeOf, description: string): OnMember => member(type, { description });

export const optional = (type: TypeOf, description: string): OnMember =>
  member(type, { description, nullable: true });

export const defaulted = (type: TypeOf, defaultValue: unknown, description: string): OnMember =>
  member(type, { description, defaultValue });

/** An enum whose values are their own names, from each value's description. */
export function enumOf<Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
): Record<Value, Value> {
  const described = Object.entries<string>(values);
  const members = Object.fromEntries(described.map(([value]) => [value, value]));
  const valuesConfig = Object.fromEntries(
    described.map(([value, meaning]) => [value, { description: meaning }]),
  );
  registerEnumType(members, { name, description, valuesConfig });
  return members as Record<Value, Value>;
}
