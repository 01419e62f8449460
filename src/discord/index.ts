import { setTimeout as sleep } from 'node:timers/promises';
import { describeFault } from '../platform/errors/faults';
import { repeat } from '../platform/runtime/repeat';
import type { ClientHost } from '../platform/service';
import { createBot } from './bot';
import { Tellers } from './channel/tellers';
import { holdGateway } from './connection/gateway';
import { introduce } from './connection/introduction';
import { Lease } from './connection/lease';
import { BadToken, tokenIn } from './connection/rest';
import { Router } from './interactions/router';
import { pruneDrafts } from './store/drafts';

const PRUNE_MS = 3_600_000;
/** What is cut off after this is safe to do again. */
const FINISH_MS = 5_000;

const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN, so the Discord app is off. Copy a new token from the Bot page at https://discord.com/developers/applications, and start again.';

/** Runs the Discord app until the function that it returns is called. */
export function startDiscord(host: ClientHost): () => Promise<void> {
  const { platform, print } = host;
  const stopping = new AbortController();

  async function run(): Promise<void> {
    const bot = createBot(host, tokenIn(platform.settings));
    const lease = new Lease(platform);
    const tellers = new Tellers(bot, lease);
    const router = new Router(bot, tellers);
    const stopPruning = repeat(platform, PRUNE_MS, pruneDrafts);
    try {
      await introduce(bot, stopping.signal);
      await lease.whileHeld(stopping.signal, async (signal) => {
        tellers.start();
        try {
          await holdGateway(bot, signal, (interaction) => router.receive(interaction));
        } finally {
          const finished = Promise.all([router.finish(), tellers.stop()]);
          await Promise.race([finished, sleep(FINISH_MS, undefined, { ref: false })]);
        }
      });
    } finally {
      await stopPruning();
      bot.close();
    }
  }

  const running = run().catch((error: unknown) => {
    if (error instanceof BadToken) print(BAD_TOKEN);
    else platform.log.error({ fault: describeFault(error) }, 'the Discord app has stopped');
  });
  return () => {
    stopping.abort();
    return running;
  };
}
