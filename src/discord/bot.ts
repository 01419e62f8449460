import { LRUCache } from 'lru-cache';
import type { ClientHost } from '../platform/service';
import { connectRest, type Rest } from './connection/rest';

/** An interaction's token lasts 15 minutes. */
const TOKEN_MS = 14 * 60_000;

/** What it takes to show a user a private message in the channel that they have just used. */
export interface Presence {
  applicationId: string;
  token: string;
}

/** What every part of the Discord app shares. */
export interface Bot extends ClientHost, Rest {
  token: string;
  /** By `presenceKey`. */
  present: LRUCache<string, Presence>;
  /** The way to change each private message that was sent through a presence, by the message's id. */
  followUps: LRUCache<string, Presence>;
  /** Each user's DM channel, since Discord limits how fast they are opened. */
  dmChannels: LRUCache<string, string>;
}

export const presenceKey = (channelId: string, userId: string): string => `${channelId} ${userId}`;

export const createBot = (host: ClientHost, token: string): Bot => ({
  ...host,
  ...connectRest(host.platform.settings, token),
  token,
  present: new LRUCache({ max: 5_000, ttl: TOKEN_MS }),
  followUps: new LRUCache({ max: 5_000, ttl: TOKEN_MS }),
  dmChannels: new LRUCache({ max: 5_000 }),
});
