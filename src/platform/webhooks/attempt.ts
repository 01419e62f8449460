import type { WebhookFormat } from '../database/entities/webhook';
import type { Platform } from '../runtime/platform';
import type { HttpClient } from './http-client';
import { discord } from './formats/discord';
import type { Format, Message, Verdict } from './formats/format';
import { relay } from './formats/relay';
import { slack } from './formats/slack';
import { standard } from './formats/standard';

export const FORMATS: Record<WebhookFormat, Format> = {
  STANDARD: standard,
  DISCORD: discord,
  SLACK: slack,
  FOUNDRY_RELAY: relay,
};

export interface Attempt extends Verdict {
  httpStatus: number | null;
  attemptedAt: Date;
  durationMs: number;
}

/** Sends one message once. */
export async function attempt(
  { now, settings }: Platform,
  httpClient: HttpClient,
  what: Pick<Message, 'endpoint' | 'campaign' | 'event'>,
): Promise<Attempt> {
  const message = { ...what, now: now(), serverUrl: settings.PUBLIC_URL };
  const format = FORMATS[message.endpoint.format];
  const began = performance.now();
  const reply = await httpClient.post(format.write(message));
  const timing = { attemptedAt: message.now, durationMs: Math.round(performance.now() - began) };
  return 'problem' in reply
    ? { kind: 'failed', problem: reply.problem, httpStatus: null, ...timing }
    : { ...format.judge(reply), httpStatus: reply.status, ...timing };
}
