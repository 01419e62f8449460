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
import type { Fits, Served } from './served';

// type-graphql's decorators in a form that cannot leave out a description, nor declare a GraphQL type that
// disagrees with the member's own. A type takes its class's name.

export type TypeOf = NonNullable<Parameters<typeof Field>[0]>;

/** Decorates a property that holds a `Value`, or a method that returns one. */
type OnMember<Value> = <Class extends object, Name extends keyof Class & string>(
  prototype: Class,
  name: Name & Fits<Class[Name], Value>,
  method?: PropertyDescriptor,
) => void;

export const object = (
  description: string,
  interfaceType?: ClassType | (abstract new () => object),
): ClassDecorator => ObjectType({ description, simpleResolvers: true, implements: interfaceType });

export const input = (description: string): ClassDecorator => InputType({ description });

export const args = ArgsType;

function member(type: () => ReturnType<TypeOf>, options: FieldOptions) {
  return (prototype: object, name: string, method?: PropertyDescriptor) => {
    for (const decorate of [Field(type, options), ...(method ? [Extensions({ computed: true })] : [])]) {
      decorate(prototype, name, method as PropertyDescriptor);
    }
  };
}

export const field = <Type extends ReturnType<TypeOf>>(
  type: () => Type,
  description: string,
): OnMember<Served<Type>> => member(type, { description });

export const optional = <Type extends ReturnType<TypeOf>>(
  type: () => Type,
  description: string,
): OnMember<Served<Type> | null | undefined> => member(type, { description, nullable: true });

export const defaulted = <Type extends ReturnType<TypeOf>>(
  type: () => Type,
  defaultValue: NoInfer<Served<Type>>,
  description: string,
): OnMember<Served<Type>> => member(type, { description, defaultValue });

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
