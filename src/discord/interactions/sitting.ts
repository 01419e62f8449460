import { Api, isTurnedAway, SEAT, type Seat } from '../api';
import type { Bot } from '../bot';
import { button, type Part, rows, text } from '../screens/parts';
import { bold } from '../screens/words';
import { type Binding, bindingOfChannel, unbind } from '../store/bindings';
import type { DraftKey } from '../store/drafts';
import { openId, seatedId, seatMark, type SeatVerb } from './ids';
import { Notice, type Visit } from './visit';

export interface CampaignSeen {
  id: string;
  name: string;
  revision: number;
  viewer: Seat;
}

/** A visit by someone who has a seat at the channel's table. */
export interface Sitting extends Visit {
  binding: Binding;
  campaign: CampaignSeen;
  seat: Seat;
  /** The API, as that seat. */
  api: Api;
  /** The id for a component that works only for that seat. */
  idFor(verb: SeatVerb, ...args: (string | number)[]): string;
}

const NO_TABLE = text(
  'There is no table in this channel yet.',
  'Start one with `/table start`, or bring a campaign here with `/table attach`.',
);

/** Undefined if the caller has no seat. */
export async function campaignSeenBy(api: Api): Promise<CampaignSeen | undefined> {
  try {
    const query = `{ campaign { id name revision viewer { ${SEAT} } } }`;
    return (await api.query<{ campaign: CampaignSeen }>(query)).campaign;
  } catch (error) {
    if (isTurnedAway(error)) return undefined;
    throw error;
  }
}

/** The campaign as the app's own seat sees it. Undefined if the GM has taken that seat away, or changed it. */
export async function standingOf(bot: Bot, binding: Binding): Promise<CampaignSeen | undefined> {
  const campaign = await campaignSeenBy(Api.at(bot, binding));
  return campaign?.viewer.role === 'INTEGRATION' ? campaign : undefined;
}

export interface TableHere {
  binding: Binding;
  campaign: CampaignSeen;
}

/** The channel's table. One that has dismissed the app frees the channel. */
export async function findTable({ bot, channelId }: Visit): Promise<TableHere | undefined> {
  const binding = await bindingOfChannel(bot.platform, channelId);
  if (!binding) return undefined;
  const campaign = await standingOf(bot, binding);
  if (!campaign) await unbind(bot.platform, binding);
  return campaign && { binding, campaign };
}

export async function tableHere(visit: Visit): Promise<TableHere> {
  const table = await findTable(visit);
  if (!table) throw new Notice([NO_TABLE]);
  return table;
}

export async function findSitting(visit: Visit): Promise<Sitting | undefined> {
  const binding = await bindingOfChannel(visit.bot.platform, visit.channelId);
  if (!binding) return undefined;
  const api = Api.at(visit.bot, binding, visit.user.id);
  const campaign = await campaignSeenBy(api);
  if (!campaign) return undefined;
  const mark = seatMark(campaign.id, campaign.viewer.id);
  const idFor: Sitting['idFor'] = (verb, ...args) => seatedId(verb, mark, args);
  return { ...visit, binding, campaign, seat: campaign.viewer, api, idFor };
}

const noSeat = (campaignName: string): Part[] => [
  text(`You have no seat at ${bold(campaignName)} yet.`),
  ...rows(button('Join the table', openId('join'), 'go')),
];

export async function sit(visit: Visit): Promise<Sitting> {
  const sitting = await findSitting(visit);
  if (!sitting) throw new Notice(noSeat((await tableHere(visit)).campaign.name));
  return sitting;
}

export const draftKey = ({ campaign, seat }: Sitting, id: string): DraftKey => ({
  campaignId: campaign.id,
  seatId: seat.id,
  id,
});

export const memberKey = ({ campaign, user }: Sitting) => ({ campaignId: campaign.id, userId: user.id });
