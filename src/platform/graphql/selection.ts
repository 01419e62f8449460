import { type FieldNode, type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql';

/** The fields that a query selects under the one being resolved, or under a field of that one. */
export function selectedUnder({ fieldNodes, fragments }: GraphQLResolveInfo, ...path: string[]): string[] {
  const fieldsIn = (set: SelectionSetNode | undefined): FieldNode[] =>
    (set?.selections ?? []).flatMap((selection) => {
      if (selection.kind === Kind.FIELD) return [selection];
      const fragment = selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments[selection.name.value];
      return fieldsIn(fragment?.selectionSet);
    });
  const under = (nodes: readonly FieldNode[]) => nodes.flatMap((node) => fieldsIn(node.selectionSet));
  return path
    .reduce((nodes, step) => under(nodes.filter(({ name }) => name.value === step)), under(fieldNodes))
    .map(({ name }) => name.value);
}
