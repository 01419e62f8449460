import { RateLimitError } from '@discordjs/rest';
import pLimit from 'p-limit';
import { describeFault } from '../../platform/errors/faults';
import { repeat } from '../../platform/runtime/repeat';
import type { Bot } from '../bot';
import type { Lease } from '../connection/lease';
import { backOff } from '../connection/pauses';
import { boundCampaigns, unsettledCampaigns } from '../store/bindings';
import { tellTable } from './telling';

const TABLES_AT_ONCE = 6;
const SWEEP_MS = 2_000;
/** Discord bans an address that is refused too often. */
const TROUBLED_MS = 60_000;

/** This replica may no longer write to Discord. The next holder of the lease carries on. */
class Relieved extends Error {}

/** A table that is being told, or is waiting to be. */
interface Teller {
  /** The campaign has changed since its pass began. */
  stale: boolean;
  failures: number;
  /** The channel is left alone until then, while DMs still go. A wait that Discord did not ask for may be cut short. */
  wait?: { until: number; asked: boolean } | undefined;
  /** Set while no pass is under way. */
  timer?: NodeJS.Timeout | undefined;
}

/** Decides when each table's messages are brought up to date: one pass at a time for each. */
export class Tellers {
  readonly #tellers = new Map<string, Teller>();
  readonly #working = new Set<Promise<void>>();
  readonly #inTurn = pLimit(TABLES_AT_ONCE);
  /** Spares the campaigns that are not played in Discord a look-up after every command. */
  readonly #bound = new Set<string>();
  #stopSweeping: (() => Promise<void>) | undefined;

  constructor(
    private readonly bot: Bot,
    private readonly lease: Lease,
  ) {}

  start(): void {
    const { notifier, platform } = this.bot;
    let listed = false;
    // For reminders, missed notifications, and whatever was owed when the last holder stopped.
    const findDiscordWork = async () => {
      if (!listed) for (const id of await boundCampaigns(platform)) this.#bound.add(id);
      listed = true;
      for (const id of await unsettledCampaigns(platform)) if (!this.#tellers.has(id)) this.retry(id);
    };
    notifier.on('changed', this.#changed);
    this.#stopSweeping = repeat(platform, SWEEP_MS, findDiscordWork);
  }

  async stop(): Promise<void> {
    const stopSweeping = this.#stopSweeping;
    this.#stopSweeping = undefined;
    this.bot.notifier.off('changed', this.#changed);
    await stopSweeping?.();
    await Promise.all(this.#working);
    for (const { timer } of this.#tellers.values()) clearTimeout(timer);
    this.#tellers.clear();
  }

  /** Looks at a table now, even one that has been put off for its troubles. */
  retry(campaignId: string): void {
    this.#bound.add(campaignId);
    const teller = this.#tellers.get(campaignId);
    if (teller && !teller.wait?.asked) teller.wait = undefined;
    this.#changed(campaignId);
  }

  readonly #changed = (campaignId: string): void => {
    if (!this.#bound.has(campaignId)) return;
    const teller = this.#tellers.get(campaignId);
    if (teller && !teller.timer) teller.stale = true;
    else this.#queue(campaignId, teller ?? { stale: true, failures: 0 });
  };

  #queue(campaignId: string, teller: Teller): void {
    if (!this.#stopSweeping) return;
    clearTimeout(teller.timer);
    teller.timer = undefined;
    this.#tellers.set(campaignId, teller);
    const work = this.#inTurn(() => this.#tell(campaignId, teller)).finally(() => this.#working.delete(work));
    this.#working.add(work);
  }

  async #tell(campaignId: string, teller: Teller): Promise<void> {
    const checkLease = () => {
      if (!this.#stopSweeping || !this.lease.fresh) throw new Relieved();
    };
    const overtaken = () => teller.stale;
    const waitFor = (ms: number, asked = false) => {
      teller.wait = { until: Math.max(performance.now() + ms, teller.wait?.until ?? 0), asked };
    };
    if (teller.wait && teller.wait.until <= performance.now()) teller.wait = undefined;
    teller.stale = false;
    try {
      checkLease();
      const outcome = await tellTable(this.bot, campaignId, {
        overtaken,
        checkLease,
        leavesChannel: !!teller.wait,
      });
      if (outcome !== 'left alone') teller.failures = 0;
      if (outcome === 'troubled') waitFor(TROUBLED_MS);
      if (outcome === 'settled' && !overtaken()) return void this.#tellers.delete(campaignId);
    } catch (error) {
      const expected = error instanceof RateLimitError || error instanceof Relieved;
      if (!expected)
        this.bot.platform.log.warn({ campaignId, fault: describeFault(error) }, 'could not write to Discord');
      waitFor(backOff(expected ? 0 : teller.failures++, error), error instanceof RateLimitError);
    }
    if (overtaken() || !teller.wait) return this.#queue(campaignId, teller);
    teller.timer = setTimeout(() => this.#queue(campaignId, teller), teller.wait.until - performance.now());
  }
}
