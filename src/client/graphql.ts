import { initGraphQLTada } from 'gql.tada';
import type { introspection, mutationInputs } from '../../schema/introspection';

interface Setup {
  introspection: introspection;
  disableMasking: true;
  scalars: { ID: string; DateTime: string; JSON: unknown };
}

/** Parses an operation or a fragment. TypeScript infers its result and variables from the text. */
export const graphql = initGraphQLTada<Setup>();

export type MutationName = keyof mutationInputs;

/** The `input` of a mutation, such as `InputOf<'seatCreate'>`. */
export type InputOf<Name extends MutationName> = mutationInputs[Name] extends infer Type extends
  keyof introspection['types']
  ? NonNullable<ReturnType<typeof graphql.scalar<Type>>>
  : undefined;
