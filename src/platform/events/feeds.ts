import { CampaignRow } from '../database/entities/campaign';
import type { Notifier } from '../runtime/notifier';
import { repeat } from '../runtime/repeat';
import type { Platform } from '../runtime/platform';
import { selectFrom } from '../store/select';
import { Feed, type Listener } from './feed';

const SWEEP_MS = 2_000;

/** The feed of each campaign that has a socket on this replica. */
export class Feeds {
  readonly #feeds = new Map<string, Feed>();
  readonly stop: () => Promise<void>;

  constructor(
    private readonly platform: Platform,
    notifier: Notifier,
  ) {
    const lookForMissedEvents = () => this.#sweep();
    notifier.on('changed', (campaignId) => void this.#feeds.get(campaignId)?.look());
    notifier.on('reconnected', () => void this.#sweep().catch(() => undefined));
    this.stop = repeat(platform, SWEEP_MS, lookForMissedEvents);
  }

  join(campaignId: string, listener: Listener): Feed {
    const known = this.#feeds.get(campaignId);
    const feed = known ?? new Feed(this.platform, campaignId, listener.since);
    this.#feeds.set(campaignId, feed);
    feed.listeners.add(listener);
    // A command may have committed since the token was checked.
    if (!known) void feed.look();
    return feed;
  }

  leave(feed: Feed, listener: Listener): void {
    if (feed.listeners.delete(listener) && feed.listeners.size === 0) this.#feeds.delete(feed.campaignId);
  }

  /** One statement finds every campaign whose notification was lost. */
  async #sweep(): Promise<void> {
    const feeds = [...this.#feeds.values()];
    if (feeds.length === 0) return;
    const rows = await selectFrom(this.platform.database.source, CampaignRow, 'c', ['id', 'revision'])
      .where('c.id = ANY(:ids)', { ids: feeds.map(({ campaignId }) => campaignId) })
      .getRawMany<Pick<CampaignRow, 'id' | 'revision'>>();
    const revisions = new Map(rows.map(({ id, revision }) => [id, revision]));
    for (const feed of feeds) {
      if ((revisions.get(feed.campaignId) ?? Infinity) > feed.revision) void feed.look();
      else feed.forget();
    }
  }
}
