import { Api } from '../api';
import { refuse } from '../interactions/faults';
import { sit } from '../interactions/sitting';
import type { Visit } from '../interactions/visit';
import { menu } from '../play/menu';
import type { Part } from '../screens/parts';
import { bold } from '../screens/words';
import { bind } from '../store/bindings';
import { updateMember } from '../store/members';
import { checkChannel } from './channel';
import { addOwnSeat, insist, seatNameOf } from './seats';

export async function start(visit: Visit): Promise<Part[]> {
  const { bot, guildId, channelId, user, typed } = visit;
  const { platform } = bot;
  await checkChannel(visit);
  // To list a guild is to let its members make campaigns.
  const founder = Api.withToken(bot, platform.settings.OPERATOR_KEY);
  const { games } = await founder.query<{ games: { key: string; title: string }[] }>(
    '{ games { key title } }',
  );
  const game = games.find(({ key }) => key === typed.game) ?? refuse('Pick a game from the list.');

  const name = typed.name?.trim() || game.title;
  const input = {
    game: game.key,
    name,
    externalId: channelId,
    gmName: seatNameOf(user),
    gmExternalId: user.id,
  };
  const { campaign, token, events } = await insist(founder, { mutation: 'campaignCreate', input });
  if (!campaign || !token) throw new Error('campaignCreate gave no campaign.');
  const own = await addOwnSeat(Api.withToken(bot, token));
  // The greeting takes the place of the founding's card.
  await bind(platform, { campaignId: campaign.id, guildId, channelId, ...own }, events[0]?.revision ?? 0);
  visit.wake(campaign.id);

  const sitting = await sit(visit);
  await updateMember(
    platform,
    { campaignId: campaign.id, userId: user.id },
    { unusedSeatId: sitting.seat.id },
  );
  const lead = `✅ ${bold(name)} is open, and you are its GM. Your players can press **Join** in the channel.\n-# Only you see this menu. \`/play\` brings it back.`;
  return menu(sitting, { lead });
}
