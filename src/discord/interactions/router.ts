import { type APIInteraction, ChannelType, InteractionType } from '@discordjs/core';
import { LRUCache } from 'lru-cache';
import { describeFault } from '../../platform/errors/faults';
import { type Bot, presenceKey } from '../bot';
import type { Tellers } from '../channel/tellers';
import { button, type Modal, MOST, oneLine, type Part, rows, text } from '../screens/parts';
import { explain, isTooLate } from './faults';
import { openId, readId, seatMark } from './ids';
import { Reply } from './reply';
import { OPEN_COMMANDS, OPEN_PRESSES, SEAT_COMMANDS, SEAT_PRESSES, SUGGESTERS } from './routes';
import { findSitting, sit, type Sitting } from './sitting';
import { type Answer, broughtBy, callerOf, Notice, type Visit } from './visit';

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

/** These change who sits where, so a channel takes them one at a time. */
const SEATING = ['table start', 'table attach', 'table join', 'join', 'newSeat', 'claim', 'attach', 'move'];

const OUTDATED = text('That is out of date. Use `/play` to see what you can do now.');
const NOT_YOURS = text('That button belongs to another seat. Use `/play` for your own.');

const notServed = (guildId: string | undefined): Part[] => [
  guildId === undefined
    ? text("Use this in your table's channel.")
    : text(
        'This bot does not play in this server yet.',
        `Whoever runs it can add \`${guildId}\` to \`DISCORD_GUILDS\`, and start it again.`,
      ),
];

/** Gives each interaction to its handler, and sees that it is answered. */
export class Router {
  readonly #working = new Set<Promise<void>>();
  /** A resumed gateway may send an interaction again. */
  readonly #seen = new LRUCache<string, true>({ max: 5_000 });
  /** The presses that have not yet been answered, by message and component. */
  readonly #pressed = new Set<string>();
  /** The last interaction in each line. */
  readonly #lines = new Map<string, Promise<unknown>>();
  /** Modals that were ready too late to open, by user and interaction. */
  readonly #held = new LRUCache<string, Modal>({ max: 200 });

  constructor(
    private readonly bot: Bot,
    private readonly tellers: Tellers,
  ) {}

  receive(interaction: APIInteraction): void {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const work = this.#handle(interaction)
      .catch((error: unknown) => {
        const level = isTooLate(error) ? 'warn' : 'error';
        this.bot.platform.log[level](
          { fault: describeFault(error) },
          'could not answer a Discord interaction',
        );
      })
      .finally(() => this.#working.delete(work));
    this.#working.add(work);
  }

  /** Waits for the interactions that are under way. */
  async finish(): Promise<void> {
    await Promise.all(this.#working);
  }

  async #handle(interaction: APIInteraction): Promise<void> {
    const { bot } = this;
    const reply = new Reply(bot.replies, interaction);
    const { guild_id: guildId, channel, message, type } = interaction;
    const suggesting = type === InteractionType.ApplicationCommandAutocomplete;
    const user = callerOf(interaction);
    if (!user || !channel || !guildId || !bot.platform.settings.DISCORD_GUILDS.includes(guildId)) {
      return suggesting ? reply.suggest([]) : reply.show(notServed(guildId));
    }

    const { target, focused, ...brought } = broughtBy(interaction);
    const { verb, mark, args } = readId(target);
    const visit: Visit = {
      ...brought,
      bot,
      id: interaction.id,
      guildId,
      channelId: channel.id,
      inThread: THREADS.includes(channel.type),
      permissions: BigInt(interaction.app_permissions),
      user,
      args,
      wake: (campaignId) => this.tellers.retry(campaignId),
    };
    if (suggesting) return this.#suggest(visit, reply, target, focused ?? '');

    // A second tap, while the first is at work, has nothing to add to the first one's answer.
    const press = JSON.stringify([user.id, message?.id ?? interaction.id, target, brought]);
    if (this.#pressed.has(press)) return reply.ignore();
    this.#pressed.add(press);
    try {
      const line = SEATING.includes(verb) ? channel.id : `${channel.id} ${user.id}`;
      await this.#inLine(line, () => this.#answer(interaction, visit, reply, { verb, mark }));
    } finally {
      this.#pressed.delete(press);
    }
  }

  /** One user's presses are taken in order, or a quick Send could overtake the answer before it. */
  async #inLine(line: string, work: () => Promise<void>): Promise<void> {
    const turn = (this.#lines.get(line) ?? Promise.resolve()).then(work, work);
    this.#lines.set(line, turn);
    try {
      await turn;
    } finally {
      if (this.#lines.get(line) === turn) this.#lines.delete(line);
    }
  }

  async #answer(interaction: APIInteraction, visit: Visit, reply: Reply, id: { verb: string; mark: string }) {
    let answer: Answer;
    try {
      answer = await this.#route(visit, interaction.type === InteractionType.ApplicationCommand, id);
    } catch (error) {
      return reply.showBeside(explain(visit, error));
    }
    if (Array.isArray(answer)) {
      await reply.show(answer);
      const { application_id: applicationId, token } = interaction;
      this.bot.present.set(presenceKey(visit.channelId, visit.user.id), { applicationId, token });
    } else if (reply.deferred) {
      this.#held.set(`${visit.user.id} ${visit.id}`, answer);
      await reply.show([
        text('Ready when you are.'),
        ...rows(button('Write', openId('held', visit.id), 'main')),
      ]);
    } else {
      await reply.openModal(answer);
    }
  }

  async #route(visit: Visit, isCommand: boolean, { verb, mark }: { verb: string; mark: string }) {
    const held = verb === 'held' && this.#held.get(`${visit.user.id} ${visit.args[0] ?? ''}`);
    if (held) return held;
    const open = (isCommand ? OPEN_COMMANDS : OPEN_PRESSES).get(verb);
    if (open) return open(visit);
    const seated = (isCommand ? SEAT_COMMANDS : SEAT_PRESSES).get(verb);
    if (!seated) throw new Notice([OUTDATED]);

    const sitting: Sitting = await sit(visit);
    if (!isCommand && mark !== seatMark(sitting.campaign.id, sitting.seat.id)) throw new Notice([NOT_YOURS]);
    // Someone may just have mended the channel.
    if (sitting.binding.trouble) visit.wake(sitting.campaign.id);
    return seated(sitting);
  }

  async #suggest(visit: Visit, reply: Reply, command: string, option: string): Promise<void> {
    const suggest = async () => {
      const sitting = await findSitting(visit);
      return sitting && SUGGESTERS.get(`${command} ${option}`)?.(sitting, visit.typed[option]?.trim() ?? '');
    };
    // The command itself will say what is wrong.
    const found = (await suggest().catch(() => undefined)) ?? [];
    const fitting = found.filter(({ value }) => value.length <= 100).slice(0, MOST.options);
    await reply.suggest(fitting.map(({ name, value }) => ({ name: oneLine(name, 100), value })));
  }
}
