import { useState } from 'preact/hooks';
import type { TypedDocument } from 'rulekeeper/client';
import type { QuerySettings } from './live-queries';
import { useQuery } from './use-query';

interface Connection<Item> {
  nodes: Item[];
  pageInfo: { hasPreviousPage: boolean; startCursor: string | null };
}

export interface Pages<Item> {
  /** Oldest first. Undefined until they have come. */
  nodes?: Item[];
  error?: string;
  /** Each turns the page, and is absent at that end of the list. */
  older?: () => void;
  newer?: () => void;
}

/**
 * One page of a long list at a time, from its newest end, so that a refresh costs the same however long the
 * list is. The query takes `$before`, and asks for the `last` few before it.
 */
export function usePages<Data, Variables extends { before?: string | null }, Item>(
  document: TypedDocument<Data, Variables>,
  variables: NoInfer<Omit<Variables, 'before'>>,
  listIn: (data: Data) => Connection<Item>,
  settings?: QuerySettings,
): Pages<Item> {
  const list = JSON.stringify(variables);
  const [turned, setTurned] = useState({ list, cursors: [] as string[] });
  const cursors = turned.list === list ? turned.cursors : [];
  const turnTo = (to: string[]) => () => setTurned({ list, cursors: to });
  const before = cursors.at(-1);
  const { data, error } = useQuery(document, { ...variables, before } as Variables, settings);
  const page = data && listIn(data);
  const start = page?.pageInfo.hasPreviousPage ? page.pageInfo.startCursor : null;
  return {
    nodes: page?.nodes,
    error,
    // A second tap may come before the page that the first asked for.
    older: start ? turnTo(start === before ? cursors : [...cursors, start]) : undefined,
    newer: before ? turnTo(cursors.slice(0, -1)) : undefined,
  };
}
