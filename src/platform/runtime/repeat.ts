import { setTimeout as sleep } from 'node:timers/promises';
import { describeFault } from '../errors/faults';
import type { Platform } from './platform';

/** Repeats a job until stopped; a failure is logged and the job comes round again. Stopping waits for one under way. */
export function repeat(
  platform: Platform,
  everyMs: number,
  job: (platform: Platform) => Promise<void>,
): () => Promise<void> {
  const stopping = new AbortController();
  const running = (async () => {
    while (!stopping.signal.aborted) {
      await job(platform).catch((error: unknown) =>
        platform.log.warn({ fault: describeFault(error) }, `${job.name} failed`),
      );
      await sleep(everyMs, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
