import { open } from '../../kernel/documents';
import { Seats } from '../../kernel/seats';
import type { Platform } from '../runtime/platform';
import { attempt } from './attempt';
import { HttpClient } from './http-client';
import { logAttempt } from './delivery-log';
import { disable } from './disable';
import { type Outbox, placeAfterFirst, readOutbox } from './outbox';
import { FRESH_LEASE_MS, type Leased, renew } from './queue';
import { askedWait, planAfter } from './retries';

/** After this long an endpoint goes to the back of the line, once its request under way has ended. */
const TURN_MS = 2_000;

const NOTHING: Outbox = { events: [], through: 0 };

/** Sends endpoints their events, one at a time each. It holds no database connection while it waits for a reply. */
export class Sender {
  readonly #httpClient: HttpClient;
  /** Origins that have asked this whole server to wait, and until when. */
  readonly #holds = new Map<string, number>();
  #state: 'working' | 'finishing' | 'closed' = 'working';

  constructor(private readonly platform: Platform) {
    this.#httpClient = new HttpClient(platform.settings.WEBHOOK_ALLOWED_HOSTS);
  }

  /** Works until the endpoint has caught up, must wait or has had its turn. Returns the seconds to wait. */
  async drain(claimed: Leased): Promise<number> {
    const { platform } = this;
    let held: Leased | undefined = claimed;
    let outbox = NOTHING;
    const turnEnds = performance.now() + TURN_MS;
    while (held?.enabled && held.sentRevision < held.head.revision && this.#state === 'working') {
      if (held.seat && open(Seats, held.seat).revoked) {
        await disable(platform, held, 'The seat whose view it had was revoked.', held.lease);
        break;
      }
      if (outbox.events.length === 0) outbox = await readOutbox(platform, held);
      const before: Leased = held;
      const [event] = outbox.events;
      const place = placeAfterFirst(before, outbox);

      if (!event) {
        held = await renew(platform, before, { place });
      } else if (performance.now() - before.renewedAt > FRESH_LEASE_MS) {
        held = await renew(platform, before);
      } else {
        const { origin } = new URL(before.url);
        const hold = this.#secondsHeld(origin);
        if (hold > 0) return hold;

        const made = await attempt(platform, this.#httpClient, {
          endpoint: before,
          campaign: before.head,
          event,
        });
        // A request that our own shutdown cut off is not the endpoint's failure.
        if (this.#isClosed() && made.httpStatus === null) break;
        if (made.global) this.#holds.set(origin, Date.now() + askedWait(made) * 1_000);

        const plan = planAfter(made, before, platform.settings.WEBHOOK_RETRY_SECONDS, Math.random());
        held = await renew(platform, before, { place: plan.done ? place : undefined, plan });
        await logAttempt(platform, before, event, before.attempts + 1, made);
        if (plan.disabledReason !== null) await disable(platform, before, plan.disabledReason, before.lease);
        if (!plan.done || plan.waitSeconds > 0 || performance.now() > turnEnds) return plan.waitSeconds;
        outbox = { ...outbox, events: outbox.events.slice(1) };
      }
      if (held?.changedRevision !== before.changedRevision) outbox = NOTHING;
    }
    return 0;
  }

  /** Begins no further request. */
  finish(): void {
    this.#state = 'finishing';
  }

  close(): Promise<void> {
    this.#state = 'closed';
    return this.#httpClient.close();
  }

  #isClosed(): boolean {
    return this.#state === 'closed';
  }

  #secondsHeld(origin: string): number {
    const left = ((this.#holds.get(origin) ?? 0) - Date.now()) / 1_000;
    if (left <= 0) this.#holds.delete(origin);
    return left;
  }
}
