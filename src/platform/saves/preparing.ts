import type { GraphQLSchema } from 'graphql';
import type { StoredDocument } from '../../kernel/state/documents';
import type { Commit } from '../../kernel/campaign/journal';
import type { LedgerEntry } from '../../kernel/campaign/ledger';
import { eventsOf } from '../../kernel/secrets/picture';
import { refuseFile } from '../../kernel/saves/faults';
import { readFile } from '../../kernel/saves/format';
import { type Arrival, importCampaign } from '../../kernel/saves/import';
import type { Memory } from '../../kernel/table/memory';
import type { World } from '../../kernel/referee/turn';
import type { Game } from '../../kernel/game';
import { jsonSize } from '../scheduling/json-size';
import { findMisfit } from '../events/conformance';
import type { GameModule } from '../runtime/game-module';
import { inPages } from './pages';

type PlacedDocument = StoredDocument & {
  position: number;
  active: boolean;
  externalId: string | null;
  dueAt: string | null;
};

export type Batch = { commits: Commit[] } | { documents: PlacedDocument[] } | { entries: LedgerEntry[] };

/** A file that has passed every check, ready to be stored. */
export interface Prepared<Batches = AsyncIterable<Batch> | Iterable<Batch>> extends Omit<Arrival, 'memory'> {
  batches: Batches;
}

/** All the work of an import that needs no database. Throws `FileRefused`. */
export function prepareImport(
  { modules, schema }: { modules: readonly GameModule[]; schema: GraphQLSchema },
  world: Pick<World<Game>, 'now' | 'ids'>,
  text: string,
): Prepared<Generator<Batch, undefined>> {
  const file = readFile(text);
  const game =
    modules.find((module) => module.game.key === file.campaign.game)?.game ??
    refuseFile(['campaign', 'game'], `is ${file.campaign.game}, which this server does not referee`);
  const { memory, ...arrival } = importCampaign({ ...world, game }, file);
  checkEvents(schema, memory.journal);
  return { ...arrival, batches: batchesOf(memory) };
}

function* batchesOf({ journal, kept, ledgers }: Memory): Generator<Batch, undefined> {
  for (const commits of inPages(journal, jsonSize)) yield { commits };
  const placed = [...kept.values()].map(({ stored, active, externalId, dueAt }, position) => ({
    ...stored,
    position,
    active,
    externalId,
    dueAt,
  }));
  for (const documents of inPages(placed, jsonSize)) yield { documents };
  for (const entries of inPages([...ledgers.values()].flat(), jsonSize)) yield { entries };
}

/** An event that its GraphQL type cannot carry would fail every later reading of the journal. */
function checkEvents(schema: GraphQLSchema, journal: Commit[]): void {
  for (const [index, commit] of journal.entries()) {
    const published = { ...commit, events: commit.events.map((event) => ({ ...event, audience: null })) };
    eventsOf(published, null).forEach((event, place) => {
      // Its rolls are checked where they stand in its data.
      const misfit = findMisfit(schema, { ...event, rolls: [] });
      if (!misfit) return;
      const within = misfit.path[0] === 'type' ? [] : ['data'];
      refuseFile(['journal', index, 'events', place, ...within, ...misfit.path], misfit.fault);
    });
  }
}
