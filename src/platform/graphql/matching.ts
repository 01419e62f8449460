// Types that hold a GraphQL class to its service. Each is `unknown` when the two agree; otherwise it is
// an object that no class has, so that the compiler's message names the fields at fault.
// Nested fields, nullability and defaults are compared by test/api/platform/shapes.test.ts.

export type AnyClass<Instance = object> = abstract new (...args: never[]) => Instance;

type None<Keys, Fault extends string> = [Keys] extends [never] ? unknown : Record<Fault, Keys>;

/** A field with a resolver of its own needs nothing from the service. */
type DataKeys<Instance> = {
  [Key in keyof Instance]-?: Instance[Key] extends (...args: never[]) => unknown ? never : Key;
}[keyof Instance];

type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;

export type SameFields<Instance, Fields> = None<
  Exclude<KeysOfAny<Fields>, keyof Instance>,
  'the GraphQL class lacks'
> &
  None<Exclude<DataKeys<Instance>, KeysOfAny<Fields>>, 'the service lacks'>;

/** An answer may hold more than its GraphQL type shows, but not less. */
export type Shows<Type, Answer> = Type extends readonly (infer Item)[]
  ? NonNullable<Answer> extends readonly (infer Each)[]
    ? Shows<Item, Each>
    : None<'a list', 'the service lacks'>
  : Type extends AnyClass<infer Instance>
    ? None<Exclude<DataKeys<Instance>, KeysOfAny<NonNullable<Answer>>>, 'the service lacks'>
    : unknown;
