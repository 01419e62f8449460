import type { Limit } from 'p-limit';
import { open } from '../../kernel/state/documents';
import type { GameEvent } from '../../kernel/campaign/journal';
import { Seats } from '../../kernel/campaign/seats';
import type { Platform } from '../runtime/platform';
import { disable, warn } from './alerts';
import { attempt } from './attempt';
import { logAttempt } from './delivery-log';
import { HttpClient } from './http-client';
import { type Outbox, placeAfterFirst, readOutbox, viewerOf } from './outbox';
import { FRESH_LEASE_MS, type Leased, type Place, type ReminderPlace, renew } from './queue';
import { nextReminder } from './reminders';
import { askedWait, type Plan, planAfter, warningAfter } from './retries';

/** After this long an endpoint goes to the back of the line, once its request under way has ended. */
const TURN_MS = 2_000;

const NOTHING: Outbox = { events: [], through: 0 };

const isBehind = ({ sentRevision, head }: Leased) => sentRevision < head.revision;

/** Whether events that were read for the first may be sent to the second. */
const seesTheSame = (before: Leased, after: Leased) =>
  before.changedRevision === after.changedRevision && viewerOf(before)?.role === viewerOf(after)?.role;

/** Sends endpoints their events, one at a time each. It holds no database connection while it waits for a reply. */
export class Sender {
  readonly #httpClient: HttpClient;
  /** Origins that have asked this whole server to wait, and until when. */
  readonly #holds = new Map<string, number>();
  #state: 'working' | 'finishing' | 'closed' = 'working';

  constructor(
    private readonly platform: Platform,
    /** Runs a step that uses the database, once a connection of the webhooks' share is free. */
    private readonly inTurn: Limit,
  ) {
    this.#httpClient = new HttpClient(platform.settings.WEBHOOK_ALLOWED_HOSTS);
  }

  /** Works until the endpoint has caught up, must wait or has had its turn. Returns the seconds to wait. */
  async drain(claimed: Leased): Promise<number> {
    const { platform, inTurn } = this;
    const turnEnds = performance.now() + TURN_MS;
    let held: Leased | undefined = claimed;
    let outbox = NOTHING;
    while (held && this.#hasWork(held) && this.#state === 'working') {
      if (held.seat && open(Seats, held.seat).revoked) {
        await disable(platform, held, 'The seat whose view it had was revoked.', held.lease);
        break;
      }
      const before: Leased = held;
      if (isBehind(before) && outbox.events.length === 0)
        outbox = await inTurn(() => readOutbox(platform, before));
      const { event, place } = isBehind(before)
        ? { event: outbox.events[0], place: placeAfterFirst(before, outbox) }
        : await inTurn(() => nextReminder(platform, before));

      if (!event) {
        held = await inTurn(() => renew(platform, before, { place }));
      } else if (performance.now() - before.renewedAt > FRESH_LEASE_MS) {
        held = await inTurn(() => renew(platform, before));
      } else {
        const hold = this.#secondsHeld(new URL(before.url).origin);
        if (hold > 0) return hold;
        const sent = await this.#send(before, event, place);
        if (!sent) break;
        const { done, waitSeconds } = sent.plan;
        if (!done || waitSeconds > 0 || performance.now() > turnEnds) return waitSeconds;
        held = sent.held;
        outbox = { ...outbox, events: outbox.events.slice(1) };
      }
      if (held && !seesTheSame(before, held)) outbox = NOTHING;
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

  #hasWork(endpoint: Leased): boolean {
    const { enabled, remindAt } = endpoint;
    return enabled && (isBehind(endpoint) || (remindAt !== null && remindAt <= this.platform.now()));
  }

  /** Makes one attempt and records it. Undefined if our own shutdown cut it off, which is no failure of the endpoint's. */
  async #send(
    endpoint: Leased,
    event: GameEvent,
    place: Place | ReminderPlace | undefined,
  ): Promise<{ plan: Plan; held: Leased | undefined } | undefined> {
    const { platform, inTurn } = this;
    const schedule = platform.settings.WEBHOOK_RETRY_SECONDS;
    const made = await attempt(platform, this.#httpClient, { endpoint, campaign: endpoint.head, event });
    if (this.#state === 'closed' && made.httpStatus === null) return undefined;
    if (made.global) this.#holds.set(new URL(endpoint.url).origin, Date.now() + askedWait(made) * 1_000);

    const plan = planAfter(made, endpoint, schedule, Math.random());
    const held = await inTurn(() =>
      renew(platform, endpoint, { place: plan.done ? place : undefined, plan }),
    );
    await inTurn(() => logAttempt(platform, endpoint, event, endpoint.attempts + 1, made));
    const failingSeconds =
      (made.attemptedAt.getTime() - (endpoint.failingSince?.getTime() ?? Infinity)) / 1_000;
    const warning = warningAfter(made, failingSeconds, schedule);
    if (plan.disabledReason !== null) await disable(platform, endpoint, plan.disabledReason, endpoint.lease);
    else if (warning && warning !== endpoint.warning) await warn(platform, endpoint, warning, endpoint.lease);
    return { plan, held };
  }

  #secondsHeld(origin: string): number {
    const left = ((this.#holds.get(origin) ?? 0) - Date.now()) / 1_000;
    if (left <= 0) this.#holds.delete(origin);
    return left;
  }
}
