import { randomUUID } from 'node:crypto';
import type { Budget } from './budget';

/** Text shorter than this goes in the reply like any other value. */
const SHORT = 256 * 1024;

/** Joins pieces until they end or pass a length. */
async function gather(
  pieces: AsyncIterator<string>,
  length: number,
): Promise<{ text: string; whole: boolean }> {
  let text = '';
  while (text.length <= length) {
    const next = await pieces.next();
    if (next.done) return { text, whole: true };
    text += next.value;
  }
  return { text, whole: false };
}

/** The whole text, where it cannot be streamed. It is paid for as it comes, since a request may ask for several. */
export async function gatherWithin(budget: Budget, pieces: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const piece of pieces) {
    budget.spend('bytesLoaded', Buffer.byteLength(piece));
    if (budget.lacksSlot) await budget.resume();
    if (budget.stopped) throw budget.stopped;
    text += piece;
  }
  return text;
}

/**
 * Lets a field of one HTTP reply be longer than should be held in memory. Its resolver returns a random marker,
 * and the text is written in the marker's place as fast as the caller reads it.
 */
export class LongTexts {
  readonly #byMarker = new Map<string, { start: string; rest: AsyncIterator<string> }>();

  /** About how much memory the texts take while they wait to be read. */
  get bytesHeld(): number {
    return this.#byMarker.size * SHORT;
  }

  /** The text itself if it is short. A failure at its start is thrown here, and so is an ordinary error. */
  async add(text: AsyncIterable<string>): Promise<string> {
    const rest = text[Symbol.asyncIterator]();
    const { text: start, whole } = await gather(rest, SHORT);
    if (whole) return start;
    const marker = randomUUID();
    this.#byMarker.set(marker, { start, rest });
    return marker;
  }

  /** The reply's JSON in pieces, with each marker's text in its place. */
  async *fillIn(reply: string): AsyncGenerator<string> {
    const escape = (piece: string) => JSON.stringify(piece).slice(1, -1);
    for (const part of reply.split(new RegExp(`(${[...this.#byMarker.keys()].join('|')})`))) {
      const text = this.#byMarker.get(part);
      yield text ? escape(text.start) : part;
      for (let whole = !text; text && !whole;) {
        const next = await gather(text.rest, SHORT / 8);
        yield escape(next.text);
        whole = next.whole;
      }
    }
  }
}
