import { initGraphQLTada } from 'gql.tada';
import type { introspection, mutationInputs } from '../../schema/introspection';
import { FORM_FIELDS, HEADING_FIELDS } from './form-state';

interface Setup {
  introspection: introspection;
  disableMasking: true;
  scalars: { ID: string; DateTime: string; JSON: unknown };
}

/** Parses an operation or a fragment. TypeScript infers its result and variables from the text. */
export const graphql = initGraphQLTada<Setup>();

/** Enough of an action for a menu. The server works no form out for these fields. */
export const ActionHeadingFragment = graphql(`fragment ActionHeading on Action { ${HEADING_FIELDS} }`);

/** All that it takes to show a form and to send it. */
export const FormFragment = graphql(`fragment Form on Action { ${FORM_FIELDS} }`);

export type MutationName = keyof mutationInputs;

/** The `input` of a mutation, such as `InputOf<'seatCreate'>`. */
export type InputOf<Name extends MutationName> = mutationInputs[Name] extends infer Type extends
  keyof introspection['types']
  ? NonNullable<ReturnType<typeof graphql.scalar<Type>>>
  : undefined;
