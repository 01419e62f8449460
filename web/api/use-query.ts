import { useEffect, useRef, useState } from 'preact/hooks';
import type { Client, TypedDocument } from 'rulekeeper/client';
import { describeFailure } from './problems';
import { useSession } from './session';

export interface Loaded<Data> {
  /** Undefined until the first answer. It keeps the last answer while the next one loads. */
  data?: Data;
  /** Why the latest try failed, for people to read. */
  error?: string;
}

/** Runs `task` once at a time. Calls that come meanwhile share one more run. */
function queued(task: () => Promise<void>): () => Promise<void> {
  let running = Promise.resolve();
  let waiting: Promise<void> | undefined;
  return () =>
    (waiting ??= running =
      running.then(() => {
        waiting = undefined;
        return task();
      }));
}

interface Source<Data> {
  /** Tells this source from the others. */
  id: unknown;
  /** A new key loads it again, and null loads nothing. */
  key: string | null;
  load: (client: Client) => Promise<Data>;
}

/** Loads something, and again whenever anything happens in the campaign. */
export function useLoaded<Data>({ id, key, load }: Source<Data>): Loaded<Data> {
  const session = useSession();
  const [loaded, setLoaded] = useState<Loaded<Data>>(() => {
    const answer = session.answers.get(id);
    return answer?.key === key ? { data: answer.data as Data } : {};
  });
  const latestLoad = useRef(load);
  latestLoad.current = load;

  useEffect(() => {
    if (key === null) return;
    let wanted = true;
    const reload = queued(async () => {
      try {
        const data = await latestLoad.current(session.client);
        if (!wanted) return;
        session.answers.set(id, { key, data });
        setLoaded({ data });
      } catch (error) {
        session.noteFailure(error);
        if (wanted) setLoaded(({ data }) => ({ data, error: describeFailure(error) }));
      }
    });
    session.reloads.add(reload);
    void reload();
    return () => {
      wanted = false;
      session.reloads.delete(reload);
    };
  }, [session, id, key]);

  return key === null ? {} : loaded;
}

/** A query that stays up to date. With null for its variables, it asks nothing. */
export function useQuery<Data, Variables>(
  query: TypedDocument<Data, Variables>,
  variables: NoInfer<Variables> | null,
): Loaded<Data> {
  return useLoaded({
    id: query,
    key: variables === null ? null : JSON.stringify(variables),
    load: (client) => client.request<Data, unknown>(query as TypedDocument<Data, unknown>, variables),
  });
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
