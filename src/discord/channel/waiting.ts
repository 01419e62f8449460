import type { Awaited } from '../../kernel/queries/waiting';
import { pack } from '../../platform/webhooks/cards/fit';
import { isAlreadyGone, isRefusal } from '../connection/rest';
import { digest } from '../digest';
import { openId } from '../interactions/ids';
import { button, rows } from '../screens/parts';
import { bold, due, plain } from '../screens/words';
import { type Pass, post, save } from './pass';

// The one message that says who is awaited. It is kept below the cards, where a phone opens.

const CONTENT_LENGTH = 1_800;
const WAITS_PER_SEAT = 3;

/** A line for each wait, under a shared deadline if they have one. A GM's long list of NPCs comes last, and is cut. */
export function waitingText(heading: string, waits: readonly Awaited[]): string {
  const deadlines = new Set(waits.map(({ deadline }) => deadline));
  const [shared] = deadlines.size === 1 ? deadlines : [];
  const isGms = ({ seat }: Awaited) => Number(seat?.role === 'GM');
  const sorted = waits.toSorted((one, other) => isGms(one) - isGms(other));
  const lines = [...new Set(sorted.map(({ seat }) => seat?.id))].flatMap((seatId) => {
    const theirs = sorted.filter(({ seat }) => seat?.id === seatId);
    const who = bold(theirs[0]?.seat?.name ?? 'The GM', 60);
    const shown = theirs.length > WAITS_PER_SEAT ? theirs.slice(0, WAITS_PER_SEAT - 1) : theirs;
    return [
      ...shown.map(({ summary, deadline }) => {
        const own = deadline && !shared ? ` ${due(deadline)}.` : '';
        return `- ${who} · ${plain(summary)}${own}`;
      }),
      ...(shown.length < theirs.length ? [`- ${who} · and ${theirs.length - shown.length} more`] : []),
    ];
  });
  const list = pack(lines, [CONTENT_LENGTH - heading.length], (markdown) => markdown);
  return [heading, ...list, ...(shared ? [`-# ${due(shared)}`] : [])].join('\n');
}

export async function removeWaiting(pass: Pass): Promise<void> {
  const { waiting, channelId } = pass.binding;
  if (!waiting) return;
  pass.checkLease();
  await pass.bot.discord.channels
    .deleteMessage(waiting.channelId, waiting.messageId)
    .catch((error: unknown) => {
      const leftBehind = isRefusal(error) && waiting.channelId !== channelId;
      if (!isAlreadyGone(error) && !leftBehind) throw error;
    });
  await save(pass, { waiting: null });
}

/** `waits` must be a spectator's. */
export async function showWaiting(pass: Pass, channelId: string, waits: readonly Awaited[]): Promise<void> {
  if (waits.length === 0) return removeWaiting(pass);
  const { bot, binding, head } = pass;
  const content = waitingText('⏳ **Waiting on**', waits);
  const shown = digest(content);
  const { waiting } = binding;
  if (waiting && !waiting.buried && waiting.channelId === channelId) {
    if (waiting.digest === shown) return;
    pass.checkLease();
    try {
      await bot.discord.channels.editMessage(channelId, waiting.messageId, {
        content,
        allowed_mentions: { parse: [] },
      });
      return await save(pass, { waiting: { ...waiting, digest: shown } });
    } catch (error) {
      // Someone has deleted it, or its thread is archived. A new message mends both.
      if (!isRefusal(error)) throw error;
    }
  }
  await removeWaiting(pass);
  const components = rows(button('Take my turn', openId('turn'), 'main'));
  const sent = await post(pass, channelId, { content, components }, [shown, head.revision, binding.reminded]);
  await save(pass, { waiting: { ...sent, digest: shown, buried: false } });
}
