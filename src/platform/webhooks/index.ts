import type { Notifier } from '../runtime/notifier';
import { repeat } from '../runtime/repeat';
import type { Platform } from '../runtime/platform';
import { pruneDeliveryLog } from './delivery-log';
import { Dispatcher } from './dispatcher';

export { webhookBacklog } from './queue';

const SWEEP_MS = 2_000;
const PRUNE_MS = 3_600_000;

/** Returns the function that stops deliveries. */
export function startWebhooks(platform: Platform, notifier: Notifier): () => Promise<void> {
  const dispatcher = new Dispatcher(platform);
  notifier.on('changed', dispatcher.wake).on('reconnected', dispatcher.wake);
  // For missed notifications, long waits and the leases of a replica that died.
  const sweeping = setInterval(dispatcher.wake, SWEEP_MS);
  dispatcher.wake();
  const stopPruning = repeat(platform, PRUNE_MS, pruneDeliveryLog);
  return async () => {
    clearInterval(sweeping);
    await Promise.all([dispatcher.stop(), stopPruning()]);
  };
}
