import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Client, TypedDocument } from 'rulekeeper/client';
import type { Loaded, QuerySettings } from './live-queries';
import { describeFailure } from './problems';
import { useSession } from './session';

export type { Loaded };

/**
 * A query that stays up to date. With null for its variables, it asks nothing. When they change, it keeps
 * the last data until the next comes, and meanwhile is not `current`.
 */
export function useQuery<Data, Variables>(
  document: TypedDocument<Data, Variables>,
  variables: NoInfer<Variables> | null,
  settings: QuerySettings = {},
): Loaded<Data> & { current: boolean } {
  const { queries } = useSession();
  const query = variables === null ? undefined : queries.find(document, variables as object, settings);
  useLayoutEffect(() => query && queries.watch(query), [queries, query]);
  const { data, error } = (query?.answer.value ?? {}) as Loaded<Data>;
  const last = useRef(data);
  if (data !== undefined || !query) last.current = data;
  return { data: last.current, error, current: data !== undefined };
}

interface Source<Data> {
  id: unknown;
  key: string | null;
  load: (client: Client) => Promise<Data>;
}

export function useLoaded<Data>({ key, load }: Source<Data>): Loaded<Data> {
  const { client, heard } = useSession();
  const [loaded, setLoaded] = useState<Loaded<Data>>({});
  useEffect(() => {
    if (key === null) return;
    load(client).then(
      (data) => setLoaded({ data }),
      (error: unknown) => setLoaded({ error: describeFailure(error) }),
    );
  }, [key, heard.value]);
  return loaded;
}

interface Page<Item> {
  nodes: Item[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export async function readAllPages<Item>(
  read: (after: string | null) => Promise<Page<Item>>,
): Promise<Item[]> {
  let page = await read(null);
  const items = [...page.nodes];
  while (page.pageInfo.hasNextPage) {
    page = await read(page.pageInfo.endCursor);
    items.push(...page.nodes);
  }
  return items;
}
