import { type ClassType, Int, ObjectType } from 'type-graphql';
import { LIMITS } from '../../../kernel/rules/limits';
import type * as paging from '../../../kernel/queries/paging';
import { args, defaulted, field, object, optional } from '../decorators';
import type { AnyClass } from '../matching';

@object('Where a page lies in its list. It counts only what you may see.')
export class PageInfo implements paging.PageInfo {
  @field(() => Boolean, 'Whether more follow.')
  hasNextPage!: boolean;

  @field(() => Boolean, 'Whether more come before.')
  hasPreviousPage!: boolean;

  @optional(() => String, 'Pass it as `before`, with `last`, to read back. Null on an empty page.')
  startCursor!: string | null;

  @optional(() => String, 'Pass it as `after` to read on. Null on an empty page.')
  endCursor!: string | null;
}

@args()
export class PageArgs {
  @defaulted(() => Int, 50, `How many to return from the start, up to ${LIMITS.pageSize}.`)
  first!: number;

  @optional(() => String, 'The cursor to read on from. Without it, the list is read from its start.')
  after?: string | null;

  @optional(
    () => Int,
    `How many to return from the end, up to ${LIMITS.pageSize}. With it, \`first\` is passed over. The page keeps the list's order.`,
  )
  last?: number | null;

  @optional(() => String, 'The cursor to read back from. Without it, the list runs to its end.')
  before?: string | null;
}

/** The type of a page of `things`. Its `name` ends in Connection, and its edges' type is named to match. */
export function connection(
  name: string,
  things: string,
  nodes: () => [AnyClass],
  order = 'oldest first',
): ClassType {
  @ObjectType(name.replace(/Connection$/, 'Edge'), {
    description: `One of a page of ${things}, with its cursor.`,
    simpleResolvers: true,
  })
  class Edge {
    @field(() => String, 'Pass it as `after` or `before` to read on from here.')
    cursor!: string;

    @field(() => nodes()[0], `One of the ${things}.`)
    node!: object;
  }

  @ObjectType(name, { description: `A page of ${things}.`, simpleResolvers: true })
  class Connection {
    @field(nodes, `The ${things}, ${order}.`)
    nodes!: object[];

    @field(() => [Edge], 'The same, each with its cursor.')
    edges!: Edge[];

    @field(() => PageInfo, 'How to read on.')
    pageInfo!: PageInfo;
  }
  return Connection;
}
