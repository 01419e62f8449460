import { type Client, graphql, type TypedDocument } from 'rulekeeper/client';
import type { Entry } from './entries';

// What is too important to miss: a whisper in the log, and a new or changed note.

export type Place = 'log' | 'notes';
export type News = Record<Place, number>;

type Item = Pick<Entry, 'type' | 'revision' | 'secret'> & { actor: { id: string } | null };

const NOTE_TYPES = ['note.created', 'note.shared', 'note.updated'];

export function isNews(place: Place, { type, secret, actor }: Item, viewerId: string | undefined): boolean {
  if (actor?.id === viewerId) return false;
  return place === 'log' ? type === 'narration.posted' && secret : NOTE_TYPES.includes(type);
}

/** A seat writes whispers and notes where it reads them, so news behind twenty of its own has been seen. */
const LATEST = graphql(`
  query News($noteTypes: [String!]) {
    campaign {
      viewer {
        id
      }
      log: events(types: ["narration.posted"], secret: true, last: 20) {
        ...NewsItems
      }
      notes: events(types: $noteTypes, last: 20) {
        ...NewsItems
      }
    }
  }

  fragment NewsItems on EventConnection {
    nodes {
      type
      revision
      secret
      actor {
        id
      }
    }
  }
`) as unknown as TypedDocument<
  { campaign: { viewer: { id: string } } & Record<Place, { nodes: Item[] }> },
  { noteTypes: string[] }
>;

export async function readNews(client: Client): Promise<{ viewerId: string; news: News }> {
  const { campaign } = await client.request(LATEST, { noteTypes: NOTE_TYPES });
  const viewerId = campaign.viewer.id;
  const latest = (place: Place) =>
    campaign[place].nodes.findLast((item) => isNews(place, item, viewerId))?.revision ?? 0;
  return { viewerId, news: { log: latest('log'), notes: latest('notes') } };
}
