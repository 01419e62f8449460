import type { GameEvent } from '../../kernel/campaign/journal';
import type { Platform } from '../runtime/platform';
import { type Outbox, placeAfterFirst, readOutbox, viewerOf } from './outbox';
import type { Leased, Place, ReminderPlace } from './queue';
import { markReworded, nextRedraw, postsCards, type Redraw } from './redraws';
import { nextReminder } from './reminders';

/** With neither a redraw nor an event, there is only a new place to record. */
export interface Job {
  redraw?: Redraw;
  event?: GameEvent | undefined;
  /** Where the endpoint stands once this is done. */
  place?: Place | ReminderPlace;
}

const NOTHING: Outbox = { events: [], through: 0 };

export const isBehind = ({ sentRevision, head }: Leased): boolean => sentRevision < head.revision;

/** Whether events that were read for the first may be sent to the second. */
const seesTheSame = (before: Leased, after: Leased) =>
  before.changedRevision === after.changedRevision && viewerOf(before)?.role === viewerOf(after)?.role;

/** What one endpoint is owed during one lease: first its redraws, then its events, and then its reminders. */
export class Agenda {
  #outbox = NOTHING;
  #mayOweRedraws: boolean;

  constructor(
    private readonly platform: Platform,
    private last: Leased,
  ) {
    this.#mayOweRedraws = postsCards(last);
  }

  /** Takes the endpoint as it now stands. It is asked again for the same job until `eventDone`, or a settled redraw. */
  async next(endpoint: Leased): Promise<Job> {
    const { platform } = this;
    if (!seesTheSame(this.last, endpoint)) this.#outbox = NOTHING;
    this.last = endpoint;

    // Neither the events in hand nor the cards in chat may keep words that have since been taken back.
    const holdsWords = postsCards(endpoint) || this.#outbox.events.length > 0;
    if (holdsWords && (await markReworded(platform, endpoint))) {
      this.#outbox = NOTHING;
      this.#mayOweRedraws = postsCards(endpoint);
    }
    const redraw = this.#mayOweRedraws ? await nextRedraw(platform, endpoint) : undefined;
    if (redraw) return { redraw };
    this.#mayOweRedraws = false;

    if (!isBehind(endpoint)) return nextReminder(platform, endpoint);
    if (this.#outbox.events.length === 0) this.#outbox = await readOutbox(platform, endpoint);
    return { event: this.#outbox.events[0], place: placeAfterFirst(endpoint, this.#outbox) };
  }

  eventDone(): void {
    this.#outbox = { ...this.#outbox, events: this.#outbox.events.slice(1) };
  }
}
