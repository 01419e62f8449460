import { type Client, graphql, type TypedDocument } from 'rulekeeper/client';
import { type Entry, ENTRY, withGameFields } from './entries';

const NEWS = graphql(
  `
    query Missed($after: String) {
      campaign {
        events(first: 100, after: $after) {
          nodes {
            ...Entry
          }
        }
      }
    }
  `,
  [ENTRY as never],
) as unknown as TypedDocument<{ campaign: { events: { nodes: Entry[] } } }, { after?: string }>;

/** The next events after a cursor, for when there is no socket to bring them. */
export async function eventsAfter(
  client: Client,
  after: string | undefined,
  signal: AbortSignal,
  gameFields?: object,
): Promise<Entry[]> {
  const { campaign } = await client.request(withGameFields(NEWS, gameFields), { after }, { signal });
  signal.throwIfAborted();
  return campaign.events.nodes;
}
