import * as v from 'valibot';
import type { Reply } from '../http-client';
import { judgeStatus, readJson, seconds, type Verdict } from './format';

type Cause = [kind: Verdict['kind'], why: string];

// A player's choice of words must not end the webhook, so a refused message is only skipped.
const BAD_MESSAGE: Cause = ['rejected', 'it cannot show this message'];
const BAD_THREAD: Cause = ['gone', "the URL's thread_id is not a thread of the webhook's channel"];
const BAD_URL: Cause = ['gone', 'the webhook was deleted there, or its URL is wrong'];
const BAD_TOKEN: Cause = ['gone', 'the token at the end of the URL is wrong'];
const BLOCKED: Cause = ['failed', 'Cloudflare, which guards Discord, is blocking this server'];

const UNKNOWN_MESSAGE = 10_008;
const INVALID_FORM = 50_035;

/** The fields that hold a card. A complaint about any other would be made of the next card too. */
const MESSAGE_FIELD = /^(content|embeds|allowed_mentions)\b/;

/** By Discord's JSON error code, which says more than the status does. */
const CAUSES: Record<number, Cause> = {
  10_003: BAD_THREAD,
  10_015: BAD_URL,
  40_333: BLOCKED,
  50_001: ['gone', 'the webhook has no access to that channel or thread'],
  50_006: BAD_MESSAGE,
  50_013: ['gone', 'the webhook lacks the permission to post there'],
  50_027: BAD_TOKEN,
  50_083: ['gone', 'the thread is archived'],
  160_005: ['gone', 'the thread is locked'],
  200_000: ['rejected', "the channel's automatic moderation blocked this message"],
  220_001: ['gone', 'a forum channel needs ?thread_id= in the URL'],
  240_000: ['rejected', 'its filter of harmful links blocked this message'],
};

const complaintShape = v.partial(
  v.object({
    code: v.number(),
    retry_after: v.number(),
    global: v.boolean(),
    /** By the name of the field at fault. */
    errors: v.record(v.string(), v.unknown()),
  }),
);

const complaintIn = (reply: Reply) => readJson(complaintShape, reply) ?? {};

function causeOfInvalidForm(errors: Record<string, unknown>): Cause {
  if ('thread_id' in errors) return BAD_THREAD;
  if ('webhook_id' in errors) return BAD_URL;
  // This is how Spacebar, which has Discord's API, limits a channel's rate.
  if (JSON.stringify(errors).includes('"TOO_MANY_MESSAGES"')) return ['throttled', 'too many messages'];
  const fields = Object.keys(errors);
  return fields.length > 0 && fields.every((field) => MESSAGE_FIELD.test(field))
    ? BAD_MESSAGE
    : ['failed', 'it refuses the request, for a reason other than the message'];
}

function causeOf(status: number, { code, errors = {} }: v.InferOutput<typeof complaintShape>) {
  if (code === INVALID_FORM) return causeOfInvalidForm(errors);
  if (code !== undefined && code in CAUSES) return CAUSES[code];
  if (status === 401 || status === 404) return BAD_URL;
  // Discord's own refusals always have a code.
  if (status === 403) return code === undefined ? BLOCKED : (['gone', 'posting there is forbidden'] as Cause);
  return status === 400 ? (['gone', 'it refuses requests to this URL'] as Cause) : undefined;
}

export function judgeDiscord(reply: Reply): Verdict {
  const { status, headers } = reply;
  const usual = judgeStatus(reply);
  const complaint = complaintIn(reply);
  const { code, retry_after, global } = complaint;
  const answered = `Discord answered ${status}${code ? ` with error code ${code}` : ''}`;
  const untilReset =
    headers['x-ratelimit-remaining'] === '0' ? seconds(headers['x-ratelimit-reset-after']) : undefined;
  const waitSeconds = seconds(retry_after) ?? usual.waitSeconds ?? untilReset;

  if (status === 429) {
    return { kind: 'throttled', problem: `${answered}: too many messages.`, waitSeconds, global };
  }
  const cause = status >= 400 && status < 500 ? causeOf(status, complaint) : undefined;
  return { ...usual, ...(cause && { kind: cause[0], problem: `${answered}: ${cause[1]}.` }), waitSeconds };
}

/** For an edit or a deletion. An old card may be in another thread, so only a dead URL says anything of the webhook. */
export function judgeDiscordRedraw(reply: Reply): Verdict {
  const verdict = judgeDiscord(reply);
  const { code } = complaintIn(reply);
  if (code === UNKNOWN_MESSAGE) return { ...verdict, kind: 'delivered', problem: null };
  const cause = code === undefined ? undefined : CAUSES[code];
  const dead = cause === BAD_URL || cause === BAD_TOKEN;
  return verdict.kind === 'gone' && !dead ? { ...verdict, kind: 'rejected' } : verdict;
}
