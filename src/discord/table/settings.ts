import type { Reach } from '../../platform/database/entities/discord';
import { isDmClosed, sendDm } from '../channel/sending';
import { digest } from '../digest';
import { refuse } from '../interactions/faults';
import { memberKey, type Sitting } from '../interactions/sitting';
import { button, divider, type Part, rows, section, text } from '../screens/parts';
import { bold, problem } from '../screens/words';
import { unbind } from '../store/bindings';
import { memberOf, updateMember } from '../store/members';

const REACHES: { reach: Reach; label: string; detail: string }[] = [
  {
    reach: 'MENTION',
    label: 'Mention me',
    detail: 'A ping in this channel. Whispers wait for you in `/play`.',
  },
  { reach: 'DM', label: 'DM me', detail: 'Reminders, whispers and clues come as direct messages.' },
  { reach: 'SILENCE', label: 'Silence', detail: 'No pings. Whispers wait for you in `/play`.' },
];

const DM_REFUSED =
  "Discord would not deliver a DM to you, so nothing has changed. Allow direct messages in this server's privacy settings, and try again.";

function settingsScreen(sitting: Sitting, chosen: Reach | undefined, notice?: string): Part[] {
  const detaching = section(
    text('**This channel**', '-# Detach the table to free the channel. The campaign is kept.'),
    button('Detach', sitting.idFor('detach', 'ask')),
  );
  return [
    text(
      '### Settings',
      '**When the table waits on you**',
      ...REACHES.map(({ label, detail }) => `-# **${label}**: ${detail}`),
      notice,
    ),
    ...rows(
      ...REACHES.map(({ reach, label }) =>
        button(
          reach === chosen ? `✓ ${label}` : label,
          sitting.idFor('reach', reach),
          reach === chosen ? 'main' : 'plain',
        ),
      ),
    ),
    ...(sitting.seat.role === 'GM' ? [detaching] : []),
    divider,
    ...rows(button('Back', sitting.idFor('menu', 0))),
  ];
}

export async function showSettings(sitting: Sitting, notice?: string): Promise<Part[]> {
  const { reach, dmClosed } = await memberOf(sitting.bot.platform, memberKey(sitting));
  return settingsScreen(sitting, reach === 'DM' && dmClosed ? 'MENTION' : reach, notice);
}

export async function setReach(sitting: Sitting): Promise<Part[]> {
  const { bot, campaign, user } = sitting;
  const reach = REACHES.find((each) => each.reach === sitting.args[0])?.reach ?? 'MENTION';
  // A first DM finds out now whether they get through, while the user is here to mend it.
  if (reach === 'DM') {
    const content = `Your reminders and whispers from ${bold(campaign.name)} will come here.`;
    try {
      await sendDm(bot, user.id, { content }, digest(sitting.id));
    } catch (error) {
      if (isDmClosed(error)) return showSettings(sitting, problem(DM_REFUSED));
      return showSettings(
        sitting,
        problem('Discord is busy, so nothing has changed. Try again in a moment.'),
      );
    }
  }
  await updateMember(bot.platform, memberKey(sitting), { reach, dmClosed: false });
  return settingsScreen(sitting, reach);
}

export async function detach(sitting: Sitting): Promise<Part[]> {
  const { bot, binding, campaign, seat } = sitting;
  if (seat.role !== 'GM') refuse('Only the GM can detach the table.');
  if (sitting.args[0] !== 'sure') {
    return [
      text(
        `Take ${bold(campaign.name)} out of this channel? Nobody can play it in Discord until you attach it again.`,
      ),
      ...rows(
        button('Yes, detach it', sitting.idFor('detach', 'sure'), 'risky'),
        button('No', sitting.idFor('settings')),
      ),
    ];
  }
  await unbind(bot.platform, binding);
  sitting.wake(campaign.id);
  return [
    text(
      `✅ ${bold(campaign.name)} has left this channel. \`/table attach\` brings it back, here or elsewhere.`,
    ),
  ];
}
