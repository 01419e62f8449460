import { seatCreate } from '../../kernel/commands/seats';
import type { Payload } from '../../kernel/referee/referee';
import { CampaignRow } from '../database/entities/campaign';
import { MilestoneRow } from '../database/entities/milestone';
import type { GameModule } from '../runtime/game-module';
import { runCommand } from '../commands/pipeline';
import type { Platform } from '../runtime/platform';
import { createCampaign } from './founding';
import { keepNewToken } from './seats';

export interface Demo {
  id: string;
  name: string;
  title: string;
  seats: { name: string; token: string }[];
}

/** Makes each game's demo campaign, once per database, and only in one that has no campaigns yet. */
export async function createDemosOnFirstRun(platform: Platform): Promise<Demo[]> {
  const { manager } = platform.database.source;
  const claim = await manager
    .createQueryBuilder()
    .insert()
    .into(MilestoneRow)
    .values({ name: 'demo' })
    .orIgnore()
    .returning('name')
    .execute();
  if ((claim.raw as unknown[]).length === 0 || (await manager.exists(CampaignRow))) return [];
  const demos: Demo[] = [];
  for (const module of platform.modules) demos.push(await createDemo(platform, module));
  return demos;
}

function accepted<Result>(payload: Payload<Result>): Result {
  if (payload.refusals[0]) throw new Error(`The demo was refused: ${payload.refusals[0].message}`);
  return payload as Result;
}

async function createDemo(platform: Platform, { game, demo }: GameModule): Promise<Demo> {
  const { gm, token } = await createCampaign(platform, { game: game.key, name: demo.name });
  if (!gm || !token) throw new Error(`The demo's name was refused: ${demo.name}`);
  const seats = [{ name: gm.seat.name, token }];
  await demo.build({
    async addPlayer(name) {
      const added = accepted(
        (await runCommand(platform, gm, { command: seatCreate, input: { name }, keep: keepNewToken }))
          .payload,
      );
      seats.push({ name, token: added.token });
      return added.seat;
    },
    run: async (command, input, seat = gm.seat) =>
      accepted((await runCommand(platform, { ...gm, seat }, { command, input })).payload),
  });
  return { id: gm.head.id, name: demo.name, title: game.title, seats };
}
