import { DiscordMemberRow } from '../../platform/database/entities/discord';
import type { Platform } from '../../platform/runtime/platform';

export type Member = DiscordMemberRow;
type Who = Pick<Member, 'campaignId' | 'userId'>;

const rows = ({ database }: Platform) => database.source.getRepository(DiscordMemberRow);

const newcomer = ({ campaignId, userId }: Who): Member => ({
  campaignId,
  userId,
  reach: 'MENTION',
  dmClosed: false,
  readRevision: 0,
  unusedSeatId: null,
});

export const memberOf = async (platform: Platform, { campaignId, userId }: Who): Promise<Member> =>
  (await rows(platform).findOneBy({ campaignId, userId })) ?? newcomer({ campaignId, userId });

/** Gives a look-up by user's id, which also answers for those who have no row. */
export async function membersOf(platform: Platform, campaignId: string): Promise<(userId: string) => Member> {
  const found = await rows(platform).findBy({ campaignId });
  const members = new Map(found.map((member) => [member.userId, member]));
  return (userId) => {
    const member = members.get(userId) ?? newcomer({ campaignId, userId });
    members.set(userId, member);
    return member;
  };
}

export async function updateMember(
  platform: Platform,
  { campaignId, userId }: Who,
  changes: Partial<Member>,
) {
  await rows(platform).upsert({ campaignId, userId, ...changes }, ['campaignId', 'userId']);
}

export const takesDms = ({ reach, dmClosed }: Member): boolean => reach === 'DM' && !dmClosed;
