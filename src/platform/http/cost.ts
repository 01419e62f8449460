import {
  type FieldNode,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';
import { LIMITS } from '../../kernel/rules/limits';
import type { Fragments } from './query-limits';

const COMMAND = 1_000;
/** The length assumed of a list that is not paged. */
const LIST = 3;
const INTROSPECTION = { types: 100, list: 3, alias: 50 };

type Field = GraphQLField<unknown, unknown>;

function fieldOf(parent: GraphQLNamedType | null | undefined, name: string): Field | undefined {
  if (name === SchemaMetaFieldDef.name) return SchemaMetaFieldDef;
  if (name === TypeMetaFieldDef.name) return TypeMetaFieldDef;
  return isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[name] : undefined;
}

/** Roughly how many values a valid operation could return. `variable` is asked only for page sizes. */
export function costOf(
  schema: GraphQLSchema,
  operation: OperationDefinitionNode,
  fragments: Fragments,
  variable: (name: string) => unknown,
): number {
  function argument(node: FieldNode, named: string): unknown {
    const given = node.arguments?.find(({ name }) => name.value === named)?.value;
    if (given?.kind !== Kind.VARIABLE) return given && valueFromASTUntyped(given);
    const name = given.name.value;
    const fallback = operation.variableDefinitions?.find(
      (one) => one.variable.name.value === name,
    )?.defaultValue;
    return variable(name) ?? (fallback && valueFromASTUntyped(fallback));
  }

  function pageSize(field: Field, node: FieldNode): number | undefined {
    const declared = field.args.find(({ name }) => name === 'first');
    if (!declared) return undefined;
    const size = argument(node, 'last') ?? argument(node, 'first') ?? declared.defaultValue;
    return typeof size === 'number' ? Math.max(1, Math.min(size, LIMITS.pageSize)) : LIMITS.pageSize;
  }

  function ofField(parent: GraphQLNamedType | null | undefined, node: FieldNode, page?: number): number {
    const field = fieldOf(parent, node.name.value);
    if (!field) return 1;
    const size = pageSize(field, node);
    const list = isListType(getNullableType(field.type));
    const inside = node.selectionSet
      ? ofSet(getNamedType(field.type), node.selectionSet, list ? undefined : size)
      : 0;
    if (parent?.name.startsWith('__')) {
      const length = field.name === 'types' ? INTROSPECTION.types : INTROSPECTION.list;
      return (1 + inside * (list ? length : 1)) * (node.alias ? INTROSPECTION.alias : 1);
    }
    const declared = field.extensions.cost as number | undefined;
    const own = declared ?? (parent === schema.getMutationType() ? COMMAND : 1);
    return own + inside * (list ? (size ?? page ?? LIST) : 1);
  }

  function ofSet(parent: GraphQLNamedType | null | undefined, set: SelectionSetNode, page?: number): number {
    // A value has one type, so of the fragments on different types only the costliest counts.
    const byType = new Map<GraphQLNamedType, number>();
    let always = 0;
    const add = (type: typeof parent, { selections }: SelectionSetNode, only?: GraphQLNamedType): void => {
      for (const selection of selections) {
        if (selection.kind === Kind.FIELD) {
          const cost = ofField(type, selection, page);
          if (only) byType.set(only, (byType.get(only) ?? 0) + cost);
          else always += cost;
          continue;
        }
        const fragment =
          selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments.get(selection.name.value);
        if (!fragment) continue;
        const on = fragment.typeCondition ? schema.getType(fragment.typeCondition.name.value) : type;
        add(on, fragment.selectionSet, isObjectType(on) ? on : only);
      }
    };
    add(parent, set);
    return always + Math.max(0, ...byType.values());
  }

  return ofSet(schema.getRootType(operation.operation), operation.selectionSet);
}
