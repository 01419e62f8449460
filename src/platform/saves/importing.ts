import type { GraphQLSchema } from 'graphql';
import { setImmediate as breathe } from 'node:timers/promises';
import type { CampaignHead } from '../../kernel/campaign';
import type { Commit, GameEvent } from '../../kernel/journal';
import { eventsOf } from '../../kernel/picture';
import { refuseFile } from '../../kernel/saves/faults';
import { readFile } from '../../kernel/saves/format';
import { importCampaign } from '../../kernel/saves/import';
import type { Seat } from '../../kernel/seats';
import { CampaignRow } from '../database/entities/campaign';
import { findMisfit } from '../events/conformance';
import type { Platform } from '../runtime/platform';
import { writeChanges, writePastCommits } from '../store/writes';
import { issueToken } from '../auth/tokens';

export interface Imported {
  head: CampaignHead;
  gm: Seat;
  events: GameEvent[];
  tokens: { seat: Seat; token: string }[];
}

/** Makes a new campaign of an export, in one transaction, or throws `FileRefused`. A dry run gives undefined. */
export async function importFile(
  platform: Platform,
  schema: GraphQLSchema,
  text: string,
  dryRun = false,
): Promise<Imported | undefined> {
  const file = readFile(text);
  const game =
    platform.modules.find((module) => module.game.key === file.campaign.game)?.game ??
    refuseFile(['campaign', 'game'], `is ${file.campaign.game}, which this server does not referee`);
  const createdAt = platform.now();
  const world = { game, now: createdAt.toISOString(), ids: platform.ids };
  const { memory, changes, seats, gm } = importCampaign(world, file);
  await checkEvents(schema, memory.journal);
  if (dryRun) return undefined;

  const { head } = changes;
  const tokens = await platform.database.source.transaction(async (manager) => {
    await manager.insert(CampaignRow, {
      id: head.id,
      externalId: head.externalId,
      createdAt,
      revision: 0,
      head,
    });
    await writePastCommits(manager, head.id, memory.journal);
    await writeChanges(manager, {
      ...changes,
      documents: [...memory.kept.values()],
      entries: [...memory.ledgers.values()].flat(),
    });
    const issued = [];
    for (const seat of seats) issued.push({ seat, token: await issueToken(manager, head.id, seat.id) });
    return issued;
  });
  platform.eventBus.emit('committed', changes);
  return { head, gm, events: eventsOf(changes.commit, gm), tokens };
}

/** An event that its GraphQL type cannot carry would fail every later reading of the journal. */
async function checkEvents(schema: GraphQLSchema, journal: Commit[]): Promise<void> {
  for (const [index, commit] of journal.entries()) {
    // Lets the server answer others during a long journal.
    if (index % 500 === 0) await breathe();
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
