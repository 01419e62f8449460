import type { OperationDefinitionNode } from 'graphql';
import { kindsOf } from '../../kernel/game';
import type { DocumentFilter } from '../../kernel/state/source';
import { identifyAgain, type SeatCaller, seatIdsOf } from '../auth/callers';
import type { Budget } from '../budget/budget';
import { badToken } from '../errors/api-errors';
import type { Platform } from '../runtime/platform';
import { type Fetch, selectAhead } from '../store/reads';
import { SqlSource } from '../store/sql-source';
import { Reader } from './reader';

/** What is read ahead arrives as one row, which a budget cannot break off, so it is kept to a few short pages. */
const MOST = { pages: 3, documentsInEach: 51 };

const isFirstPage = ({ limit = Infinity, after, before, externalId, containing }: DocumentFilter) =>
  limit <= MOST.documentsInEach && (after ?? before ?? externalId ?? containing) === undefined;

/**
 * Remembers which documents each query began by fetching, so that the next time they come in the statement that
 * checks the token. It keeps only the questions, and none that is particular to a campaign.
 */
export class ReadAhead {
  /** By game. */
  readonly #usual = new WeakMap<OperationDefinitionNode, Map<string, Fetch>>();

  constructor(private readonly platform: Platform) {}

  usualFor(query: OperationDefinitionNode, { head }: SeatCaller): Fetch | undefined {
    return this.#usual.get(query)?.get(head.game);
  }

  learn(query: OperationDefinitionNode, { game, firstFetch }: Reader): void {
    const byGame = this.#usual.get(query) ?? new Map<string, Fetch>();
    if (!firstFetch || byGame.has(game.key)) return;
    const ids = firstFetch.ids.filter((id) => kindsOf(game).some(({ name }) => name === id));
    const filters = firstFetch.filters.filter(isFirstPage).slice(0, MOST.pages);
    if (ids.length + filters.length > 0) this.#usual.set(query, byGame.set(game.key, { ids, filters }));
  }

  /** Checks a remembered caller's token and seat, and gives them a reader that holds the usual documents. */
  async open(
    recalled: SeatCaller,
    usual: Fetch,
    budget: Budget,
  ): Promise<{ caller: SeatCaller; reader: Reader }> {
    const { platform } = this;
    const { head, tokenHash } = recalled;
    const asked = { ids: [...seatIdsOf(recalled), ...usual.ids], filters: usual.filters };
    const found = await platform.queues.read(head.id, () =>
      selectAhead(platform.database.source.manager, { campaignId: head.id, tokenHash }, asked, (bytes) =>
        budget.spend('bytesLoaded', bytes),
      ),
    );
    if (!found) throw badToken();
    const seats = new SqlSource(found.head);
    seats.hold(asked.ids, found.byId);
    const caller = identifyAgain(recalled, found.tokenStands, seats);
    const reader = new Reader(platform, caller.head, caller.seat, budget);
    reader.hold(asked, found);
    return { caller, reader };
  }
}
