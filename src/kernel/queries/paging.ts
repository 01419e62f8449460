import { type Seen } from '../secrets/veil';
import type { Document, Kind } from '../state/documents';
import { LIMITS } from '../rules/limits';
import type { Picture } from '../secrets/picture';
import { INVALID_INPUT, refuseQuery } from '../rules/refusals';
import { about, anyText, int, maybe, or } from '../input/shapes';
import { type DocumentFilter, readEach } from '../state/source';

// Every list is paged as in Relay's specification of cursor connections.

export interface PageInfo {
  hasNextPage: boolean;
  hasPreviousPage: boolean;
  startCursor: string | null;
  endCursor: string | null;
}

export interface Page<Node> {
  nodes: Node[];
  edges: { cursor: string; node: Node }[];
  pageInfo: PageInfo;
}

const size = int(0, LIMITS.pageSize);

export const pageArgs = {
  first: about(or(size, 50), 'First', `How many to return from the start, up to ${LIMITS.pageSize}.`),
  after: about(
    maybe(anyText),
    'After',
    'The cursor to read on from. Without it, the list is read from its start.',
  ),
  last: about(
    maybe(size),
    'Last',
    `How many to return from the end, up to ${LIMITS.pageSize}. With it, \`first\` is passed over. The page keeps the list's order.`,
  ),
  before: about(
    maybe(anyText),
    'Before',
    'The cursor to read back from. Without it, the list runs to its end.',
  ),
};

/** With `last`, `first` is passed over, since it has a default. */
export interface PageRequest {
  first: number;
  after: string | null;
  last: number | null;
  before: string | null;
}

export type CursorField = 'after' | 'before';

export const refuseCursor = (field: CursorField = 'after'): never =>
  refuseQuery(INVALID_INPUT(`${field} is not a cursor that this list gave out.`, { field }));

/** Up to `limit` of the items that lie between two cursors, starting from the end if `backwards`. */
export interface Range {
  after: string | null;
  before: string | null;
  backwards: boolean;
  limit: number;
}

/**
 * What a page has to read: its items and one more, which tells whether the list goes on; and, if it starts
 * from a cursor, the very first item in that direction, which tells whether any lie behind the cursor.
 */
export function rangesFor({ first, after, last, before }: PageRequest): Range[] {
  const backwards = last !== null;
  const page = { after, before, backwards, limit: (last ?? first) + 1 };
  const start = backwards ? 'before' : 'after';
  return page[start] === null ? [page] : [page, { ...page, [start]: null, limit: 1 }];
}

/** Makes the page from what was read for each of its ranges. */
export function pageFrom<Node>(
  { first, last }: PageRequest,
  [found = [], probed = []]: Node[][],
  cursorOf: (node: Node) => string,
): Page<Node> {
  const [outermost] = probed;
  const taken = found.slice(0, last ?? first);
  const ahead = found.length > taken.length;
  const behind =
    outermost !== undefined && (found[0] === undefined || cursorOf(found[0]) !== cursorOf(outermost));
  const nodes = last === null ? taken : taken.toReversed();
  const edges = nodes.map((node) => ({ cursor: cursorOf(node), node }));
  return {
    nodes,
    edges,
    pageInfo: {
      hasNextPage: last === null ? ahead : behind,
      hasPreviousPage: last === null ? behind : ahead,
      startCursor: edges[0]?.cursor ?? null,
      endCursor: edges.at(-1)?.cursor ?? null,
    },
  };
}

export const paginate = <Node>(
  request: PageRequest,
  read: (range: Range) => Node[],
  cursorOf: (node: Node) => string,
): Page<Node> => pageFrom(request, readEach(rangesFor(request), read), cursorOf);

export const emptyPage = <Node>(request: PageRequest): Page<Node> => pageFrom<Node>(request, [], String);

export function mapPage<Node, View>({ edges, pageInfo }: Page<Node>, view: (node: Node) => View): Page<View> {
  const viewed = readEach(edges, ({ cursor, node }) => ({ cursor, node: view(node) }));
  return { nodes: viewed.map(({ node }) => node), edges: viewed, pageInfo };
}

interface DocumentRequest extends PageRequest, Pick<DocumentFilter, 'includeInactive' | 'containing'> {
  externalId?: string | null;
}

/** How to reach the documents of one kind that a viewer may see. */
interface Visible<Doc> {
  get(id: string): Doc | undefined;
  find(filter: Omit<DocumentFilter, 'kind'>): Doc[];
}

/** A page of documents, oldest first. A cursor is an id, and one that the viewer may not see is like any unknown one. */
export function pageAmong<Doc extends Document>(visible: Visible<Doc>, request: DocumentRequest): Page<Doc> {
  const { includeInactive, externalId, containing } = request;
  for (const field of ['after', 'before'] as const) {
    const cursor = request[field];
    if (cursor !== null && !visible.get(cursor)) refuseCursor(field);
  }
  const read = ({ after, before, backwards, limit }: Range) =>
    visible.find({
      includeInactive,
      externalId: externalId ?? undefined,
      containing,
      after: after ?? undefined,
      before: before ?? undefined,
      newestFirst: backwards,
      limit,
    });
  return paginate(request, read, (document) => document.id);
}

export const pageOf = <Doc extends Document>(
  picture: Picture,
  kind: Kind<Doc>,
  request: DocumentRequest,
): Page<Seen<Doc>> =>
  pageAmong({ get: (id) => picture.get(kind, id), find: (filter) => picture.find(kind, filter) }, request);
