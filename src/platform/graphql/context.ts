import type { Logger } from 'pino';
import type { Payload } from '../../kernel/referee/referee';
import { type Caller, type SeatCaller, withOwnNewToken } from '../auth/callers';
import type { Budget } from '../budget/budget';
import { gatherWithin, type LongTexts } from '../budget/long-texts';
import { needsSocket, unauthenticated, unavailable } from '../errors/api-errors';
import type { Feed } from '../events/feed';
import { Follower } from '../events/follower';
import { type CommandRequest, runCommand } from '../commands/pipeline';
import type { Platform } from '../runtime/platform';
import type { ImportProcess } from '../saves/import-process';
import { Reader } from '../queries/reader';

/** A second try has nearly always fetched all that it needs, and so cannot be overtaken. */
const MOST_TRIES = 8;

/** One request: who is calling, and their ways to read and to act. */
export class Context {
  // Not `#private`: Apollo hands resolvers a shallow clone, which such fields do not survive.
  private current: Reader | undefined;
  /** Only over HTTP. `upload` has read a large body, and holds its file. */
  http: { longTexts: LongTexts; upload: ImportProcess | undefined } | undefined;

  constructor(
    readonly platform: Platform,
    public caller: Caller,
    readonly budget: Budget,
    readonly log: Logger,
    /** The caller's campaign as it happens. Only a socket has one. */
    private readonly feed?: Feed,
  ) {}

  get seatCaller(): SeatCaller {
    if (this.caller.kind === 'seat') return this.caller;
    throw unauthenticated('This needs a seat. Send its token in the header "Authorization: Bearer <token>".');
  }

  /** Aborts when the caller has gone. */
  get signal(): AbortSignal {
    return this.budget.signal;
  }

  get reader(): Reader {
    return this.current ?? this.readAs(this.seatCaller);
  }

  /** Executes a query, and does so again if a command came between two of its fields. */
  async atOneRevision<Result>(execute: () => Result | Promise<Result>): Promise<Result> {
    if (this.caller.kind !== 'seat') return execute();
    const { reader, budget } = this;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const { revision } = reader;
      const result = await execute();
      // A long text is already on its way, and has a revision of its own.
      if (reader.revision === revision || budget.stopped || this.http?.longTexts.bytesHeld) return result;
      budget.startOver();
    }
    throw unavailable('The campaign changed too fast for this query to be answered from one revision.');
  }

  /** Mutations run one after another, and each sets the seat and revision that its payload is read at. */
  readAs({ head, seat }: Pick<SeatCaller, 'head' | 'seat'>): Reader {
    return (this.current = new Reader(this.platform, head, seat, this.budget));
  }

  /** The value for a field whose text may be very long. A socket cannot stream, so there it is gathered. */
  longText(pieces: AsyncIterable<string>): Promise<string> {
    return this.http ? this.http.longTexts.add(pieces) : gatherWithin(this.budget, pieces);
  }

  follow(after: string | null, types: readonly string[] | null): Promise<Follower> {
    const caller = this.seatCaller;
    if (!this.feed) throw needsSocket();
    return new Follower(this.platform, this.feed, caller, types).start(after);
  }

  async run<Result extends object, Once extends object>(
    request: CommandRequest<Result, Once>,
  ): Promise<Payload<Result & Once>> {
    const { payload, caller } = await runCommand(this.platform, this.seatCaller, {
      ...request,
      signal: this.signal,
    });
    this.caller = withOwnNewToken(this.seatCaller, payload);
    this.readAs(caller);
    return payload;
  }
}
