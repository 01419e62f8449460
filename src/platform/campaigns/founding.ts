import { foundCampaign, foundingShape } from '../../kernel/commands/campaign';
import { eventsOf } from '../../kernel/secrets/picture';
import type { Refusal } from '../../kernel/rules/refusals';
import type { GameEvent } from '../../kernel/campaign/journal';
import { parseTyped } from '../../kernel/input/shapes';
import { Memory } from '../../kernel/table/memory';
import type { SeatCaller } from '../auth/callers';
import { CampaignRow } from '../database/entities/campaign';
import { gameOf, type Platform } from '../runtime/platform';
import { writeChanges } from '../store/writes';
import { hashToken, issueToken } from '../auth/tokens';

export interface Founded {
  refusals: Refusal[];
  events: GameEvent[];
  gm?: SeatCaller;
  token?: string;
}

export async function createCampaign(
  platform: Platform,
  { game, ...input }: { game: string; name: string },
  dryRun = false,
): Promise<Founded> {
  const { value, refusals } = parseTyped(foundingShape, input);
  if (!value || refusals.length > 0 || dryRun) return { refusals, events: [] };

  const createdAt = platform.now();
  const world = {
    game: gameOf(platform, game),
    source: new Memory(),
    now: createdAt.toISOString(),
    ids: platform.ids,
  };
  const { changes, gm } = foundCampaign(world, platform.ids(), value);
  const { head } = changes;
  const token = await platform.database.source.transaction(async (manager) => {
    await manager.insert(CampaignRow, {
      id: head.id,
      externalId: head.externalId,
      createdAt,
      revision: 0,
      head,
    });
    await writeChanges(manager, changes);
    return issueToken(manager, head.id, gm.id);
  });
  platform.eventBus.emit('committed', changes);
  return {
    refusals: [],
    events: eventsOf(changes.commit, gm),
    gm: { kind: 'seat', head, seat: gm, via: null, tokenHash: hashToken(token) },
    token,
  };
}
