import * as v from 'valibot';
import type { CampaignHead } from '../../../kernel/campaign/head';
import type { GameEvent } from '../../../kernel/campaign/journal';
import type { Seat } from '../../../kernel/campaign/seats';
import type { Posted } from '../../database/entities/webhook-card';
import type { WebhookRow } from '../../database/entities/webhook';
import type { Outgoing, Reply } from '../http-client';

export interface Message {
  endpoint: Pick<
    WebhookRow,
    'format' | 'url' | 'relay' | 'secret' | 'oldSecret' | 'oldSecretUntil' | 'reminders'
  >;
  campaign: Pick<CampaignHead, 'id' | 'name' | 'externalId'>;
  /** A reminder has `waits`. */
  event: GameEvent & { waits?: { seat: Seat | null }[] };
  now: Date;
  /** `PUBLIC_URL`, by which the server introduces itself. */
  serverUrl?: string | undefined;
}

export interface Verdict {
  kind:
    | 'delivered'
    /** Try again, on the retry schedule. */
    | 'failed'
    /** A chat service's rate limit, which is no fault of the endpoint's. */
    | 'throttled'
    /** The receiver is away between sessions, which is normal for it. */
    | 'away'
    /** The receiver takes nothing more until its quota is renewed. */
    | 'exhausted'
    /** This message will never be taken, though others may. */
    | 'rejected'
    /** Nothing will be taken. */
    | 'gone';
  /** Null when delivered. It never quotes the reply, which could echo a credential. */
  problem: string | null;
  /** What to tell the GM: at once, or if the receiver is away, once that has lasted. */
  warning?: string;
  /** How long the receiver wants to be left alone. */
  waitSeconds?: number | undefined;
  /** The wait holds for every webhook at the receiver's origin. */
  global?: boolean;
}

/** How to speak to one kind of receiver. */
export interface Format {
  write(message: Message): Outgoing;
  judge(reply: Reply): Verdict;
  /** For a chat service that lets a webhook change what it has posted. */
  redrawing?: Redrawing;
}

export interface Redrawing {
  senderId(endpoint: Message['endpoint']): string;
  /** Reads the reply to a new card. */
  posted(reply: Reply, endpoint: Message['endpoint']): Posted | undefined;
  edit?(message: Message, posted: Posted): Outgoing;
  delete(about: Omit<Message, 'event'>, posted: Posted): Outgoing;
  /** A message that is no longer there counts as delivered, and one that may not be changed as rejected. */
  judge(reply: Reply): Verdict;
}

/** Reads a reply's JSON. Anything of another shape gives undefined. */
export function readJson<Read>(shape: v.GenericSchema<unknown, Read>, { body }: Reply): Read | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), body);
  return success ? output : undefined;
}

/** The users whom a reminder may mention: the awaited seats whose `externalId` is an id of the service's. */
export function mentionsIn({ endpoint, event }: Message, userId: RegExp): string[] {
  if (!endpoint.reminders?.mention || !event.waits) return [];
  const ids = event.waits.map(({ seat }) => seat?.externalId?.trim() ?? '');
  return [...new Set(ids.filter((id) => userId.test(id)))];
}

export function seconds(value: unknown): number | undefined {
  const number = typeof value === 'string' && /^\d+(\.\d+)?$/.test(value) ? Number(value) : value;
  return typeof number === 'number' && number >= 0 ? number : undefined;
}

/** `Retry-After` holds seconds or a date. */
function retryAfter({ headers }: Reply): number | undefined {
  const value = String(headers['retry-after']);
  return seconds(value) ?? seconds((Date.parse(value) - Date.now()) / 1_000);
}

/** What HTTP and Standard Webhooks say of a reply. */
export function judgeStatus(reply: Reply): Verdict {
  const { status } = reply;
  if (status >= 200 && status < 300) return { kind: 'delivered', problem: null };
  if (status === 410) return { kind: 'gone', problem: 'The receiver answered 410 Gone.' };
  const redirect = status >= 300 && status < 400 ? ', a redirect, which is never followed' : '';
  return {
    kind: 'failed',
    problem: `The receiver answered ${status}${redirect}.`,
    waitSeconds: retryAfter(reply),
  };
}
