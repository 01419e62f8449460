import { IsNull } from 'typeorm';
import { CampaignRow } from '../../platform/database/entities/campaign';
import { DiscordBindingRow } from '../../platform/database/entities/discord';
import { SeatRow } from '../../platform/database/entities/seat';
import type { Platform } from '../../platform/runtime/platform';

export type Binding = DiscordBindingRow;

const rows = ({ database }: Platform) => database.source.getRepository(DiscordBindingRow);

export const bindingOfChannel = (platform: Platform, channelId: string): Promise<Binding | null> =>
  rows(platform).findOneBy({ channelId });

export const bindingOfCampaign = (platform: Platform, campaignId: string): Promise<Binding | null> =>
  rows(platform).findOneBy({ campaignId });

/** The guild's tables in which a Discord user has a seat. */
export const bindingsSeating = (platform: Platform, guildId: string, userId: string): Promise<Binding[]> =>
  rows(platform)
    .createQueryBuilder('b')
    .innerJoin(SeatRow, 's', 's.campaignId = b.campaignId AND s.externalId = :userId AND s.active', {
      userId,
    })
    .where({ guildId })
    .getMany();

/** The campaigns that are owed a message, or may be. */
export async function unsettledCampaigns(platform: Platform): Promise<string[]> {
  const found = await rows(platform)
    .createQueryBuilder('b')
    .select('b.campaignId', 'id')
    .innerJoin(CampaignRow, 'c', 'c.id = b.campaignId')
    .where('b.guildId = ANY(:guilds)', { guilds: platform.settings.DISCORD_GUILDS })
    .andWhere(
      '(b.settledRevision < c.revision OR (b.channelId IS NOT NULL AND (NOT b.greeted OR b.remindAt <= :now)))',
      { now: platform.now() },
    )
    .getRawMany<{ id: string }>();
  return found.map(({ id }) => id);
}

export const boundCampaigns = async (platform: Platform): Promise<string[]> =>
  (await rows(platform).find({ select: { campaignId: true } })).map(({ campaignId }) => campaignId);

/** Changes the row and the object alike. The row is left alone if the table has moved since it was read. */
export async function updateBinding(platform: Platform, binding: Binding, changes: Partial<Binding>) {
  const { campaignId, channelId } = binding;
  await rows(platform).update({ campaignId, channelId: channelId ?? IsNull() }, changes);
  Object.assign(binding, changes);
}

type Tie = Pick<Binding, 'campaignId' | 'guildId' | 'seatId' | 'tokenHash'> & { channelId: string };

/**
 * Puts a campaign in a channel. The story starts from `revision`, unless the table comes straight from another
 * channel or has lost its own: then nothing that it was owed is skipped.
 */
export async function bind(platform: Platform, tie: Tie, revision: number): Promise<void> {
  const earlier = await bindingOfCampaign(platform, tie.campaignId);
  const unbroken = earlier && (earlier.channelId !== null || earlier.trouble === 'GONE');
  const place = unbroken ? {} : { sentRevision: revision, whisperedRevision: revision, reminded: {} };
  const row = { ...tie, ...place, greeted: false, trouble: null, settledRevision: 0 };
  if (earlier) await rows(platform).update({ campaignId: tie.campaignId }, row);
  else await rows(platform).insert({ ...row, checkedRevision: revision });
}

/** The row stays, so that its GM can attach the table again, and its cards can still be struck. */
export const unbind = (platform: Platform, binding: Binding): Promise<void> =>
  updateBinding(platform, binding, { channelId: null, trouble: null, settledRevision: 0 });
