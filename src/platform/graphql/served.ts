import type { GraphQLScalarType } from 'graphql';

/** What a class holds as data. Its methods are resolvers, so a value need not have them. */
export type Data<Value> = Value extends readonly (infer Item)[]
  ? readonly Data<Item>[]
  : Value extends Date
    ? Value
    : Value extends object
      ? {
          [Key in keyof Value as Value[Key] extends (...args: never[]) => unknown ? never : Key]: Data<
            Value[Key]
          >;
        }
      : Value;

/** The values that a field of this GraphQL type can serve. The last case is an enum. */
export type Served<Type> = Type extends readonly (infer Item)[]
  ? readonly Served<Item>[]
  : Type extends StringConstructor
    ? string
    : Type extends BooleanConstructor
      ? boolean
      : Type extends GraphQLScalarType<infer Internal, infer External>
        ? unknown extends Internal
          ? NonNullable<unknown>
          : Internal | External
        : Type extends abstract new (...args: never[]) => infer Instance
          ? Data<Instance>
          : Type[keyof Type];

type Held<Member> = Member extends (...args: never[]) => infer Result ? Awaited<Result> : Member;

/** Adds nothing if the member holds a `Value`. Otherwise it is a type that no name has, and says why. */
export type Fits<Member, Value> = [Held<Member>] extends [Value]
  ? unknown
  : { theGraphQLTypeNeeds: Value; butTheMemberHolds: Held<Member> };
