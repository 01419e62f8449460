import { setImmediate } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import type { Viewer } from '../../kernel/secrets/audiences';
import type { CampaignHead } from '../../kernel/campaign/head';
import type { Game } from '../../kernel/game';
import { Picture } from '../../kernel/secrets/picture';
import type { Query } from '../../kernel/referee/query';
import { answer } from '../../kernel/referee/referee';
import type { Seat } from '../../kernel/campaign/seats';
import type { Source } from '../../kernel/state/source';
import { State } from '../../kernel/state/state';
import { type Budget, metered, PAUSE } from '../budget/budget';
import { badToken } from '../errors/api-errors';
import { gameOf, type Platform } from '../runtime/platform';
import { selectHead } from '../store/reads';
import { CampaignMoved, SqlSource } from '../store/sql-source';

type Read<Result> = (head: CampaignHead, source: Source) => Result;

/**
 * Reads one campaign for one viewer, for the length of a request. Each answer is of a single revision.
 * The server's own reads, such as a webhook's, have no budget.
 */
export class Reader<Who extends Viewer = Seat> {
  readonly game: Game;
  #source: SqlSource;
  /** The reads that a command overtook, and their answers in the same order. */
  readonly #overtaken: Read<unknown>[] = [];
  #rereading: Promise<Promise<unknown>[]> | undefined;

  constructor(
    private readonly platform: Platform,
    head: CampaignHead,
    readonly viewer: Who,
    private readonly budget?: Budget,
  ) {
    this.game = gameOf(platform, head.game);
    this.#source = this.#sourceAt(head);
  }

  ask<Given, Result>(this: Reader, query: Query<Given, unknown, Result>, args: Given): Promise<Result> {
    const now = this.platform.now().toISOString();
    return this.#read((head, source) =>
      answer({ game: this.game, head, source, now }, this.viewer, query, args),
    );
  }

  /** For a pure function of the viewer's picture. */
  look<Result>(read: (picture: Picture) => Result): Promise<Result> {
    return this.#read((head, source) => read(new Picture(head, new State(source), this.viewer)));
  }

  /** The revision that it reads. It moves on when a command overtakes a read. */
  get revision(): number {
    return this.#source.head.revision;
  }

  #sourceAt(head: CampaignHead): SqlSource {
    return new SqlSource(head, this.budget?.load, (fetch) => this.platform.queues.read(head.id, fetch));
  }

  async #read<Result>(read: Read<Result>): Promise<Result> {
    for (;;) {
      try {
        return await this.#readOneRevision(read);
      } catch (error) {
        if (error !== PAUSE) throw error;
      }
      await this.budget?.resume();
    }
  }

  async #readOneRevision<Result>(read: Read<Result>): Promise<Result> {
    try {
      return await this.#run(this.#source, this.platform.database.source.manager, read);
    } catch (error) {
      if (!(error instanceof CampaignMoved)) throw error;
    }
    const place = this.#overtaken.push(read) - 1;
    return (await (this.#rereading ??= this.#reread()))[place] as Promise<Result>;
  }

  /** Most reads meet no command, so only those that do pay for a snapshot. Sibling fields share one. */
  async #reread(): Promise<Promise<unknown>[]> {
    await setImmediate();
    const reads = this.#overtaken.splice(0);
    this.#rereading = undefined;
    const { database, queues } = this.platform;
    const { id } = this.#source.head;
    const readSnapshot = async (manager: EntityManager) => {
      const head = await selectHead(manager, id);
      if (!head) throw badToken();
      const snapshot = this.#sourceAt(head);
      snapshot.expectSameAs(this.#source);
      const answers = reads.map((read) => this.#runInSnapshot(snapshot, manager, read));
      await Promise.allSettled(answers);
      this.#source = snapshot;
      return answers;
    };
    return queues.read(id, () => database.source.transaction('REPEATABLE READ', readSnapshot));
  }

  /** It keeps the snapshot between time slices, but gives its connection back to wait for a heavy request's slot. */
  async #runInSnapshot(snapshot: SqlSource, manager: EntityManager, read: Read<unknown>): Promise<unknown> {
    for (;;) {
      try {
        return await this.#run(snapshot, manager, read);
      } catch (error) {
        if (error !== PAUSE || this.budget?.lacksSlot) throw error;
      }
      await this.budget?.slices.next();
    }
  }

  #run<Result>(source: SqlSource, manager: EntityManager, read: Read<Result>): Promise<Result> {
    const { budget } = this;
    return source.run(manager, () =>
      budget ? budget.compute(() => read(source.head, metered(source, budget))) : read(source.head, source),
    );
  }
}
