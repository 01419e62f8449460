import type { WebhookFormat } from '../database/entities/webhook';
import type { Posted } from '../database/entities/webhook-card';
import type { Platform } from '../runtime/platform';
import type { HttpClient, Outgoing, Reply } from './http-client';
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
  /** Where a chat service put a new card. */
  posted?: Posted | undefined;
}

/** Makes one request, and has its reply judged. */
export async function attemptRequest(
  httpClient: HttpClient,
  request: Outgoing,
  attemptedAt: Date,
  judge: (reply: Reply) => Verdict & Pick<Attempt, 'posted'>,
): Promise<Attempt> {
  const began = performance.now();
  const reply = await httpClient.send(request);
  const timing = { attemptedAt, durationMs: Math.round(performance.now() - began) };
  return 'problem' in reply
    ? { kind: 'failed', problem: reply.problem, httpStatus: null, ...timing }
    : { ...judge(reply), httpStatus: reply.status, ...timing };
}

/** Sends one event once. */
export function attempt(
  { now, settings }: Platform,
  httpClient: HttpClient,
  what: Pick<Message, 'endpoint' | 'campaign' | 'event'>,
): Promise<Attempt> {
  const message = { ...what, now: now(), serverUrl: settings.PUBLIC_URL };
  const format = FORMATS[what.endpoint.format];
  return attemptRequest(httpClient, format.write(message), message.now, (reply) => ({
    ...format.judge(reply),
    posted: format.redrawing?.posted(reply, what.endpoint),
  }));
}
