import { Api } from '../api';
import { refuse } from '../interactions/faults';
import { openId } from '../interactions/ids';
import { type CampaignSeen, campaignSeenBy, sit, standingOf } from '../interactions/sitting';
import type { Answer, Visit } from '../interactions/visit';
import { menu } from '../play/menu';
import { button, type Modal, MOST, type Part, rows, select, text } from '../screens/parts';
import { bold } from '../screens/words';
import { bind, type Binding, bindingOfCampaign, bindingsSeating } from '../store/bindings';
import { checkChannel } from './channel';
import { addOwnSeat, addSeat, insist, linkModal, openLink, seatsAt } from './seats';

/** The guild's tables whose GM the user is. They need no link to move one, and may never have had one. */
async function tablesRunBy({ bot, guildId, user }: Visit) {
  const tables: { binding: Binding; campaign: CampaignSeen }[] = [];
  for (const binding of await bindingsSeating(bot.platform, guildId, user.id)) {
    const campaign = await campaignSeenBy(Api.at(bot, binding, user.id));
    if (campaign?.viewer.role === 'GM') tables.push({ binding, campaign });
  }
  return tables;
}

export const askForGmLink = (): Modal =>
  linkModal(
    openId('attach'),
    'Attach a campaign',
    "The GM's link to the play page. Nobody else will see it.",
  );

export async function attach(visit: Visit): Promise<Answer> {
  await checkChannel(visit);
  const tables = await tablesRunBy(visit);
  if (tables.length === 0) return askForGmLink();
  const options = tables
    .sort((one, other) => Number(one.binding.channelId !== null) - Number(other.binding.channelId !== null))
    .slice(0, MOST.options)
    .map(({ binding, campaign }) => ({
      value: campaign.id,
      label: campaign.name,
      detail: binding.channelId === null ? 'It has no channel now' : 'It will leave its present channel',
    }));
  return [
    text('### Bring a campaign to this channel'),
    select(openId('move'), 'One of your tables in this server', options),
    ...rows(button('Another campaign, by its link', openId('paste'))),
  ];
}

async function settle(visit: Visit, campaign: CampaignSeen, own: Pick<Binding, 'seatId' | 'tokenHash'>) {
  const { bot, guildId, channelId } = visit;
  const { seatId, tokenHash } = own;
  await bind(
    bot.platform,
    { campaignId: campaign.id, guildId, channelId, seatId, tokenHash },
    campaign.revision,
  );
  visit.wake(campaign.id);
  return menu(await sit(visit), { lead: `✅ ${bold(campaign.name)} is now played in this channel.` });
}

export async function move(visit: Visit): Promise<Part[]> {
  await checkChannel(visit);
  const table = (await tablesRunBy(visit)).find(({ campaign }) => campaign.id === visit.picked[0]);
  if (!table) refuse('You are no longer the GM of that campaign.');
  return settle(visit, table.campaign, table.binding);
}

/** Makes the user a GM here. A seat that another tool knows by its external id is left as it is. */
async function seatGm({ user }: Visit, gm: Api, { viewer }: CampaignSeen): Promise<void> {
  const externalId = user.id;
  if ((await seatsAt(gm, { externalId })).some(({ role }) => role === 'GM')) return;
  if (viewer.externalId === null)
    await insist(gm, { mutation: 'seatUpdate', input: { seatId: viewer.id, externalId } });
  else await addSeat(gm, { name: viewer.name, role: 'GM', externalId });
}

export async function attachByLink(visit: Visit): Promise<Part[]> {
  await checkChannel(visit);
  const { api: gm, campaign } = await openLink(visit);
  if (campaign.viewer.role !== 'GM')
    refuse("Only a campaign's GM can attach it, and that link is not a GM's.");
  await seatGm(visit, gm, campaign);
  const earlier = await bindingOfCampaign(visit.bot.platform, campaign.id);
  const stands = earlier && (await standingOf(visit.bot, earlier));
  return settle(visit, campaign, stands ? earlier : await addOwnSeat(gm));
}
