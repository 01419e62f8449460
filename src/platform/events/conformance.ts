import {
  type GraphQLOutputType,
  type GraphQLSchema,
  isLeafType,
  isListType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import type { GameEvent } from '../../kernel/campaign/journal';
import { EVENT_TYPES } from './event-types';

export interface Misfit {
  path: (string | number)[];
  fault: string;
}

/** The first place where an event's stored fields differ from its GraphQL type, which is also its webhook payload. */
export function findMisfit(schema: GraphQLSchema, event: GameEvent): Misfit | undefined {
  const type = schema.getType(EVENT_TYPES.get(event.type)?.typeName ?? '');
  return isObjectType(type)
    ? misfitIn(event, type, [])
    : { path: ['type'], fault: `${event.type} is not a kind of event` };
}

function misfitIn(value: unknown, type: GraphQLOutputType, path: Misfit['path']): Misfit | undefined {
  // An event stored before a nullable field was added lacks it.
  if (value == null)
    return isNonNullType(type)
      ? { path, fault: value === null ? 'must not be null' : 'is missing' }
      : undefined;
  if (isNonNullType(type)) return misfitIn(value, type.ofType, path);
  if (isListType(type)) {
    if (!Array.isArray(value)) return { path, fault: 'must be a list' };
    return value.map((item, index) => misfitIn(item, type.ofType, [...path, index])).find(Boolean);
  }
  if (isLeafType(type)) {
    try {
      type.parseValue(value);
      return undefined;
    } catch {
      return { path, fault: `must be of the type ${type.name}` };
    }
  }
  if (!isObjectType(type) || typeof value !== 'object')
    return { path, fault: `must be of the type ${type.name}` };

  // A field with a resolver, such as a roll's `rule`, is worked out and not stored.
  const stored = Object.values(type.getFields()).filter(({ extensions }) => !extensions.computed);
  const extra = Object.keys(value).find((key) => !stored.some(({ name }) => name === key));
  if (extra !== undefined) return { path: [...path, extra], fault: `is not a field of ${type.name}` };
  return stored
    .map(({ name, type: inner }) =>
      misfitIn((value as Record<string, unknown>)[name], inner, [...path, name]),
    )
    .find(Boolean);
}
