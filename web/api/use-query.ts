import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TypedDocument } from 'rulekeeper/client';
import type { Loaded, QuerySettings } from './live-queries';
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
