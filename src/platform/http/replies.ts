import type { HTTPGraphQLResponse } from '@apollo/server';
import type { Request, Response } from 'express';
import { pipeline } from 'node:stream/promises';
import type { Budget } from '../budget/budget';
import type { Shares } from '../scheduling/queues';
import { yieldThread } from '../scheduling/time-slices';
import { REQUEST_LIMITS } from '../config/limits';
import type { Context } from '../graphql/context';

/** How much JSON is written before others may run. */
const CHARACTERS_PER_SLICE = 256 * 1024;

export async function sendAnswer(
  request: Request,
  response: Response,
  shares: Shares,
  { http, budget }: Context,
  { status = 200, headers, body }: HTTPGraphQLResponse,
): Promise<void> {
  if (body.kind !== 'complete') throw new Error('The schema has no directive that defers a result.');
  for (const [name, value] of headers) response.setHeader(name, value);
  response.statusCode = status;
  if (!http?.longTexts.bytesHeld) return void response.send(body.string);

  budget.finish();
  awaitReading(request, response, shares, budget, http.longTexts.bytesHeld);
  await pipeline(http.longTexts.fillIn(body.string), response).catch((error: unknown) => {
    // The caller went, or was too slow.
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}

/** Calls back once, when the reply has left or the caller has gone. */
export function whenClosed({ socket }: Request, response: Response, closed: () => void): void {
  if (socket.destroyed || response.writableFinished) return closed();
  const once = () => {
    socket.off('close', once);
    response.off('close', once);
    closed();
  };
  response.on('close', once);
  // A reply that is pipelined behind another is told nothing when its connection closes.
  if (!response.socket) socket.setMaxListeners(0).on('close', once);
}

/** Keeps a reply, of which this many bytes are in memory, until it is read, but only within the limits on unread replies. */
export function awaitReading(
  request: Request,
  response: Response,
  shares: Shares,
  budget: Budget,
  bytes = response.writableLength,
): void {
  if (bytes === 0) return budget.close();
  const drop = () => void request.socket.destroy();
  const release = shares.unreadReplies.hold(budget.owner.campaign, { bytes, drop });
  const timer = setTimeout(drop, REQUEST_LIMITS.replySeconds.max * 1_000).unref();
  response.setTimeout(REQUEST_LIMITS.stalledSeconds.max * 1_000, drop);
  whenClosed(request, response, () => {
    clearTimeout(timer);
    release();
    budget.close();
  });
}

/** A result's JSON, one item of its outermost lists at a time. */
function* piecesOf(value: unknown): Generator<string> {
  if (Array.isArray(value)) {
    yield '[';
    for (const [index, item] of value.entries()) yield `${index > 0 ? ',' : ''}${JSON.stringify(item)}`;
    yield ']';
  } else if (typeof value === 'object' && value !== null && !('toJSON' in value)) {
    yield '{';
    const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
    for (const [index, [key, inner]] of entries.entries()) {
      yield `${index > 0 ? ',' : ''}${JSON.stringify(key)}:`;
      yield* piecesOf(inner);
    }
    yield '}';
  } else {
    yield JSON.stringify(value);
  }
}

/** `JSON.stringify` for a large result, which lets others run as it goes. */
export async function stringifyInSlices(result: object, campaign: string): Promise<string> {
  let [text, sliceEnd] = ['', 0];
  for (const piece of piecesOf(result)) {
    text += piece;
    if (text.length < sliceEnd) continue;
    await yieldThread(campaign);
    sliceEnd = text.length + CHARACTERS_PER_SLICE;
  }
  return text;
}
