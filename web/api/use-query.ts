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
    let [asked, shown] = [0, 0];
    const reload = async () => {
      const turn = ++asked;
      const answer: Loaded<Data> = await latestLoad.current(session.client).then(
        (data) => ({ data }),
        (error: unknown) => {
          session.noteFailure(error);
          return { error: describeFailure(error) };
        },
      );
      return () => {
        // The first load can be overtaken by a refresh.
        if (!wanted || turn < shown) return;
        shown = turn;
        if (answer.error === undefined) session.answers.set(id, { key, data: answer.data });
        setLoaded(({ data }) => ({ data, ...answer }));
      };
    };
    session.reloads.add(reload);
    void reload().then((show) => show());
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
