import type { Limit } from 'p-limit';
import { open } from '../../kernel/state/documents';
import type { GameEvent } from '../../kernel/campaign/journal';
import { Seats } from '../../kernel/campaign/seats';
import type { Platform } from '../runtime/platform';
import { Agenda, isBehind } from './agenda';
import { disable, reportSkipped, reportStuckCard, warn } from './alerts';
import { type Attempt, attempt, attemptRequest, FORMATS } from './attempt';
import { logAttempt, type Subject } from './delivery-log';
import { HttpClient } from './http-client';
import { FRESH_LEASE_MS, type Leased, type Place, type ReminderPlace, renew } from './queue';
import { isStuck, keepCard, postsCards, type Redraw, settleRedraw } from './redraws';
import { askedWait, type Plan, planAfter, warningAfter } from './retries';

/** After this long an endpoint goes to the back of the line, once its request under way has ended. */
const TURN_MS = 2_000;

const OUT_OF_REACH = 'This webhook cannot change the card that was posted for this event.';

/** What came of one request. `held` is undefined if the lease was lost. */
interface Sent {
  plan: Plan;
  held: Leased | undefined;
}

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
    const agenda = new Agenda(platform, claimed);
    let held: Leased | undefined = claimed;
    while (held && this.#hasWork(held) && this.#state === 'working') {
      if (held.seat && open(Seats, held.seat).revoked) {
        await disable(platform, held, 'The seat whose view it had was revoked.', held.lease);
        break;
      }
      const read: Leased = held;
      const { redraw, event, place } = await inTurn(() => agenda.next(read));
      const endpoint: Leased = { ...read, checkedRevision: read.head.revision };
      const send = redraw
        ? () => this.#redraw(endpoint, redraw)
        : event && (async () => this.#record(endpoint, event, await this.#post(endpoint, event), place));

      if (!send) {
        held = await inTurn(() => renew(platform, endpoint, { place }));
      } else if (performance.now() - endpoint.renewedAt > FRESH_LEASE_MS) {
        held = await inTurn(() => renew(platform, endpoint));
      } else {
        const hold = this.#secondsHeld(new URL(endpoint.url).origin);
        if (hold > 0) return hold;
        const sent = await send();
        if (!sent) break;
        const { done, waitSeconds } = sent.plan;
        if (!done || waitSeconds > 0 || performance.now() > turnEnds) return waitSeconds;
        held = sent.held;
        if (event) agenda.eventDone();
      }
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

  /** A card is kept, and a skip is told, before the endpoint moves on, so that a crash loses neither. */
  async #post(endpoint: Leased, event: GameEvent): Promise<Attempt> {
    const { platform, inTurn } = this;
    const made = await attempt(platform, this.#httpClient, { endpoint, campaign: endpoint.head, event });
    if (made.kind === 'rejected') await reportSkipped(platform, endpoint, event, made.problem);
    // A reminder is not in the journal, so it never reads differently.
    if (made.kind === 'delivered' && postsCards(endpoint) && !('waits' in event)) {
      await inTurn(() => keepCard(platform, endpoint, event, made.posted ?? null, made.attemptedAt));
    }
    return made;
  }

  async #attemptRedraw(endpoint: Leased, { reposts, request }: Redraw): Promise<Attempt> {
    const { platform } = this;
    const { redrawing } = FORMATS[endpoint.format];
    if (reposts) return this.#post(endpoint, reposts);
    if (request && redrawing) {
      return attemptRequest(this.#httpClient, request, platform.now(), (reply) => redrawing.judge(reply));
    }
    return {
      kind: 'rejected',
      problem: OUT_OF_REACH,
      httpStatus: null,
      attemptedAt: platform.now(),
      durationMs: 0,
    };
  }

  async #redraw(endpoint: Leased, redraw: Redraw): Promise<Sent | undefined> {
    const { platform, inTurn } = this;
    const { card } = redraw;
    const made = await this.#attemptRedraw(endpoint, redraw);
    if (isStuck(redraw, made)) await reportStuckCard(platform, endpoint, card);
    if (made.kind === 'delivered' || made.kind === 'rejected') {
      await inTurn(() => settleRedraw(platform, redraw, made.kind === 'delivered'));
    }
    const { eventId: id, eventType: type, revision, secret } = card;
    return this.#record(endpoint, { id, type, revision, secret }, made, undefined);
  }

  /** Undefined if our own shutdown cut the attempt off, which is no failure of the endpoint's. */
  async #record(
    endpoint: Leased,
    event: Subject,
    made: Attempt,
    place: Place | ReminderPlace | undefined,
  ): Promise<Sent | undefined> {
    const { platform, inTurn } = this;
    const schedule = platform.settings.WEBHOOK_RETRY_SECONDS;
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
    else if (warning && warning !== endpoint.warning) await warn(platform, endpoint, warning);
    return { plan, held };
  }

  #secondsHeld(origin: string): number {
    const left = ((this.#holds.get(origin) ?? 0) - Date.now()) / 1_000;
    if (left <= 0) this.#holds.delete(origin);
    return left;
  }
}
