import { DiscordAPIError } from '@discordjs/rest';
import type { GameEvent } from '../../kernel/campaign/journal';
import { readEvents } from '../../kernel/queries/events';
import { Reader } from '../../platform/queries/reader';
import { gameOf } from '../../platform/runtime/platform';
import { openId } from '../interactions/ids';
import { button, rows } from '../screens/parts';
import { plain } from '../screens/words';
import { cardFor, cardsAfter, keepCard } from './cards';
import { isNewsToChannel } from './news';
import { type Pass, post, save } from './pass';
import { troubleOf } from './trouble';

const COMMITS_PER_READ = 25;

const NOT_SHOWN = '-# Discord would not show what happened here. Read it with `/recap`.';

export async function greet(pass: Pass, channelId: string): Promise<void> {
  const { bot, binding, head } = pass;
  if (binding.greeted) return;
  const content = [
    `## ${plain(head.name)}`,
    `A game of ${plain(gameOf(bot.platform, head.game).title)} is played in this channel.`,
    'Press **Join** to take a seat. After that, `/play` shows all that you can do, and only you see it.',
  ].join('\n');
  const components = rows(button('Join', openId('join'), 'go'));
  await post(pass, channelId, { content, components }, ['greeting', head.id]);
  await save(pass, { greeted: true });
}

/** A message that Discord turns down for its words, as a server's filter may, must not hold up the rest. */
async function postCard(pass: Pass, channelId: string, event: GameEvent): Promise<void> {
  const sent = await post(pass, channelId, cardFor(pass, event), event.id).catch((error: unknown) => {
    if (!(error instanceof DiscordAPIError && error.status === 400) || troubleOf(error) !== 'REFUSED')
      throw error;
    return post(pass, channelId, { content: NOT_SHOWN }, [event.id, 'not shown']);
  });
  await keepCard(pass, event, sent, null);
}

/** Posts a card for each event that a spectator would see. False if there are more to come. */
export async function tellStory(pass: Pass, channelId: string): Promise<boolean> {
  const { bot, binding, head } = pass;
  if (binding.sentRevision >= head.revision) return true;
  const { events, cursor } = await new Reader(bot.platform, head, null).look((picture) =>
    readEvents(picture, `${binding.sentRevision}`, COMMITS_PER_READ),
  );
  const through = Math.min(Number(cursor), head.revision);
  const story = events.filter((event) => event.revision <= through && isNewsToChannel(event));
  const hasCard = story.length > 0 ? await cardsAfter(pass, binding.sentRevision) : undefined;

  for (const [index, event] of story.filter((each) => !hasCard?.(each, null)).entries()) {
    if (index > 0 && pass.overtaken()) return false;
    if (event.revision - 1 > binding.sentRevision) await save(pass, { sentRevision: event.revision - 1 });
    await postCard(pass, channelId, event);
  }
  await save(pass, { sentRevision: through });
  return through === head.revision;
}
