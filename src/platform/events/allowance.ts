import { enforce, type LimitName } from '../config/limits';

/** Counts what is open under each key. */
export class Counter<Key> {
  readonly #counts = new Map<Key, number>();

  of(key: Key): number {
    return this.#counts.get(key) ?? 0;
  }

  /** Returns the new count. */
  add(key: Key, change: 1 | -1): number {
    const count = this.of(key) + change;
    if (count > 0) this.#counts.set(key, count);
    else this.#counts.delete(key);
    return count;
  }
}

/** What a subscription keeps alive: a parsed document, which others may share, and bytes of its own. */
export interface Holding {
  document: object;
  documentBytes: number;
  ownBytes: number;
}

/** Bounds the memory of subscriptions, which counting them does not: one may be a thousand times another's size. */
export class MemoryAllowance {
  readonly #documents = new Counter<object>();
  #bytes = 0;

  constructor(private readonly limit: LimitName) {}

  check(holding: Holding): void {
    enforce(this.limit, this.#bytes + this.#bytesFor(holding), 429);
  }

  hold(holding: Holding): void {
    this.#bytes += this.#bytesFor(holding);
    this.#documents.add(holding.document, 1);
  }

  release(holding: Holding): void {
    this.#documents.add(holding.document, -1);
    this.#bytes -= this.#bytesFor(holding);
  }

  #bytesFor({ document, documentBytes, ownBytes }: Holding): number {
    return ownBytes + (this.#documents.of(document) > 0 ? 0 : documentBytes);
  }
}
