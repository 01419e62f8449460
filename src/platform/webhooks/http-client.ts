import { unescape } from 'node:querystring';
import { Agent, type Dispatcher, request } from 'undici';
import { VERSION } from '../config/version';
import { faultInUrl, isListed, NOT_PUBLIC } from './addresses';
import { lookUpPublic, NOT_PUBLIC_CODE } from './lookup';

export const ATTEMPT_MS = 15_000;
const CONNECT_MS = 10_000;
const REPLY_BODY_MS = 1_000;
const REPLY_BYTES = 64 * 1024;

export interface Outgoing {
  /** By default, POST. */
  method?: 'PATCH' | 'DELETE';
  url: URL;
  headers: Record<string, string>;
  /** JSON. */
  body?: string;
}

export interface Reply {
  status: number;
  headers: Dispatcher.ResponseData['headers'];
  /** As much of it as came within the limits. */
  body: string;
}

/** Why there was no reply, in our own words: an error's message may quote the URL. */
export interface NoReply {
  problem: string;
}

const PROBLEMS: Record<string, string> = {
  [NOT_PUBLIC_CODE]: `The URL ${NOT_PUBLIC}.`,
  ENOTFOUND: "The host's name did not resolve.",
  ECONNREFUSED: 'The connection was refused.',
  UND_ERR_CONNECT_TIMEOUT: `No connection was made within ${CONNECT_MS / 1_000} seconds.`,
};

/** Calls only the addresses that are allowed, follows no redirect, and bounds the time and bytes that a reply may take. */
export class HttpClient {
  readonly #toPublic = new Agent({ connect: { timeout: CONNECT_MS, lookup: lookUpPublic } });
  readonly #toListed = new Agent({ connect: { timeout: CONNECT_MS } });

  constructor(
    private readonly allowedHosts: readonly string[],
    private readonly attemptMs = ATTEMPT_MS,
  ) {}

  async send({ method, url, headers, body }: Outgoing): Promise<Reply | NoReply> {
    // A socket looks up only names, so an address in the URL itself is checked here.
    const fault = faultInUrl(url, this.allowedHosts);
    if (fault) return { problem: `The URL ${fault}.` };

    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), this.attemptMs);
    try {
      const reply = await request(`${url.origin}${url.pathname}${url.search}`, {
        method: method ?? 'POST',
        headers: {
          ...(body !== undefined && { 'content-type': 'application/json' }),
          'user-agent': `Rulekeeper/${VERSION}`,
          ...basicAuthorization(url),
          ...headers,
        },
        body: body ?? null,
        signal: late.signal,
        dispatcher: isListed(url, this.allowedHosts) ? this.#toListed : this.#toPublic,
      });
      return { status: reply.statusCode, headers: reply.headers, body: await readSome(reply.body) };
    } catch (error) {
      if (late.signal.aborted) return { problem: `No reply came within ${this.attemptMs / 1_000} seconds.` };
      const { code = 'unknown cause' } = error as NodeJS.ErrnoException;
      return { problem: PROBLEMS[code] ?? `The request failed (${code}).` };
    } finally {
      clearTimeout(timer);
    }
  }

  /** Cuts off any request under way. */
  async close(): Promise<void> {
    await Promise.all([this.#toPublic.destroy(), this.#toListed.destroy()]);
  }
}

function basicAuthorization({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  return { authorization: `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString('base64')}` };
}

async function readSome(body: Dispatcher.ResponseData['body']): Promise<string> {
  const timer = setTimeout(() => body.destroy(), REPLY_BODY_MS);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of body as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) >= REPLY_BYTES) break;
    }
  } catch {
    // The status has come, and stands whatever becomes of the body.
  }
  clearTimeout(timer);
  return Buffer.concat(chunks).toString('utf8', 0, REPLY_BYTES);
}
