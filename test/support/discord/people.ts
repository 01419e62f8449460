import { once } from 'node:events';
import { buttonsIn, labelOf, matches, questionsIn, selectsIn, textOf } from './screens';

/** View Channel, Send Messages, Embed Links and Send Messages in Threads. */
export const PERMISSIONS = (1n << 10n) | (1n << 11n) | (1n << 14n) | (1n << 38n);

export class Channel {
  constructor(
    readonly discord,
    { thread = false, guildId = discord.guildId, permissions = PERMISSIONS } = {},
  ) {
    this.id = discord.newId();
    this.state = { type: thread ? 11 : 0, permissions, guildId };
    discord.channels.set(this.id, this.state);
  }

  /** What everyone sees, oldest first. */
  get messages() {
    return [...this.discord.messages.values()].filter(({ channel_id, to }) => channel_id === this.id && !to);
  }

  get texts() {
    return this.messages.map(textOf);
  }

  get cards() {
    return this.messages.filter(({ embeds }) => embeds).map(textOf);
  }

  get waiting() {
    return this.texts.filter((words) => words.includes('[Take my turn]'));
  }

  /** Every byte that was ever sent for everyone to see, edits and deleted messages included. */
  get everSent() {
    return sentTo(this.discord, this.id);
  }

  user(name) {
    return new User(this, name);
  }
}

const sentTo = (discord, id) =>
  JSON.stringify(discord.requests.filter(({ reader }) => reader === id).map(({ body }) => body)).replaceAll(
    '\\\\',
    '',
  );

/** Someone with Discord open at a channel. They can use only what the app has registered or shown. */
export class User {
  /** The private message that they are looking at. */
  message;
  modal;
  /** Counts a select as two: one to open it, and one to choose. */
  taps = 0;

  constructor(
    public channel,
    readonly name,
    readonly id = channel.discord.newId(),
  ) {
    this.discord = channel.discord;
  }

  /** The same person, at another channel. */
  at(channel) {
    return new User(channel, this.name, this.id);
  }

  get screen() {
    return textOf(this.message);
  }

  get dms() {
    const channelId = this.discord.dmChannelOf(this.id);
    return [...this.discord.messages.values()]
      .filter(({ channel_id }) => channel_id === channelId)
      .map(textOf);
  }

  /** The messages in the channel that only they can see. */
  get privately() {
    return [...this.discord.messages.values()].filter(({ to }) => to === this.id).map(textOf);
  }

  get everSent() {
    return sentTo(this.discord, this.id);
  }

  get account() {
    return { id: this.id, username: this.name.toLowerCase(), global_name: this.name };
  }

  /** Sends an interaction, and does not wait. */
  dispatch(type, data, message = undefined) {
    const { discord, channel } = this;
    const id = discord.newId();
    const payload = {
      id,
      type,
      data,
      token: `token-${id}`,
      application_id: discord.applicationId,
      guild_id: channel.state.guildId,
      channel: { id: channel.id, type: channel.state.type },
      member: { user: this.account, nick: null },
      app_permissions: `${channel.state.permissions}`,
      message: message && { id: message.id, flags: message.flags },
    };
    const interaction = {
      type,
      payload,
      message,
      userId: this.id,
      channelId: channel.id,
      sentAt: performance.now(),
    };
    discord.interactions.set(payload.token, interaction);
    discord.gateway.dispatch('INTERACTION_CREATE', payload);
    return interaction;
  }

  /** Waits for the whole answer, and gives the screen. */
  async read(interaction) {
    const { discord } = this;
    const faults = discord.faults.length;
    while (!interaction.shown && ![8, 9].includes(interaction.callback?.type)) {
      await once(discord, 'change');
      if (discord.faults.length > faults) throw new Error(discord.faults.at(-1));
    }
    const { type, data } = interaction.callback;
    if (type === 8) return data.choices;
    this.modal = type === 9 ? { ...data, message: interaction.message } : undefined;
    if (type === 9) return undefined;
    this.message = interaction.shown;
    return this.screen;
  }

  commandData(line, given, focused = undefined) {
    const [name, sub] = line.split(' ');
    const command = this.discord.commands.find((each) => each.name === name);
    const { options: known = [] } = sub ? command.options.find((each) => each.name === sub) : command;
    const resolved = { users: {} };
    const options = Object.entries(given).map(([option, value]) => {
      const { type } = known.find((each) => each.name === option);
      if (value instanceof User) resolved.users[value.id] = value.account;
      return { name: option, type, value: value.id ?? value, ...(option === focused && { focused: true }) };
    });
    return { type: 1, name, resolved, options: sub ? [{ type: 1, name: sub, options }] : options };
  }

  slash(line, options = {}) {
    return this.read(this.dispatch(2, this.commandData(line, options)));
  }

  /** What is suggested for the last of the options. */
  suggest(line, options) {
    return this.read(this.dispatch(4, this.commandData(line, options, Object.keys(options).at(-1))));
  }

  #click(button, message) {
    this.taps++;
    return this.dispatch(3, { component_type: 2, custom_id: button.custom_id }, message);
  }

  /** Presses a button without waiting. A copy of an old message stands for a screen that has not been refreshed. */
  tap(label, shown = this.message) {
    const button = buttonsIn(shown.components).find((each) => matches(label, labelOf(each)));
    if (!button) throw new Error(`${this.name} sees no button ${label} in:\n${textOf(shown)}`);
    return this.#click(button, this.discord.messages.get(shown.id) ?? shown);
  }

  press(label, shown = this.message) {
    return this.read(this.tap(label, shown));
  }

  has(label) {
    return buttonsIn(this.message.components).some((each) => matches(label, labelOf(each)));
  }

  /** Presses a button on one of the channel's own messages. */
  pressInChannel(label) {
    const shown = this.channel.messages.findLast(({ components }) =>
      buttonsIn(components).some((each) => each.label === label),
    );
    if (!shown) throw new Error(`The channel has no button ${label}:\n${this.channel.texts.join('\n\n')}`);
    return this.press(label, shown);
  }

  #selectWith(labels, components) {
    return selectsIn(components).find(({ options }) =>
      labels.every((label) => options.some((option) => matches(label, option.label))),
    );
  }

  choose(wanted, components = this.message.components) {
    const labels = [wanted].flat();
    const select = this.#selectWith(labels, components);
    if (!select) throw new Error(`${this.name} sees no choice ${labels.join()} in:\n${this.screen}`);
    const values = labels.map((label) => select.options.find((option) => matches(label, option.label)).value);
    this.taps += 2;
    return this.read(
      this.dispatch(3, { component_type: 3, custom_id: select.custom_id, values }, this.message),
    );
  }

  /** Submits the open modal. Inputs that are not named keep what they were shown with. */
  type(byLabel) {
    const { custom_id, components, message } = this.modal;
    const typed = components.map(({ label, component }) => ({
      type: 18,
      component: { type: 4, custom_id: component.custom_id, value: byLabel[label] ?? component.value ?? '' },
    }));
    this.taps++;
    return this.read(this.dispatch(5, { custom_id, components: typed }, message));
  }

  /** Turns to the first page on which `find` finds something. */
  async #leaf(find) {
    if (!find()) while (this.has(/Previous/)) await this.press(/Previous/);
    while (!find() && this.has(/^Next \(/)) await this.press(/^Next \(/);
    return find();
  }

  /** Opens an action from the menu that is shown. */
  async open(label) {
    await this.#leaf(() => this.has(label) || this.#selectWith([label], this.message.components));
    return this.has(label) ? this.press(label) : this.choose(label);
  }

  get questions() {
    return questionsIn(this.message);
  }

  /** Answers one question of the form that is shown, with whichever control it has. */
  async answer(label, value) {
    const find = () => this.questions.find((question) => matches(label, question.label));
    if (!(await this.#leaf(find)) && this.has('More options')) await this.press('More options');
    const question = await this.#leaf(find);
    if (!question) throw new Error(`${this.name} is not asked ${label} in:\n${this.screen}`);
    const buttons = buttonsIn(question.parts);
    const press = (button) => this.read(this.#click(button, this.message));
    if (typeof value === 'boolean')
      return (buttons[0].label === 'No') === value ? press(buttons[0]) : this.screen;
    if (question.parts[0].type === 9 && typeof value === 'string') {
      await press(buttons[0]);
      return this.type({ [this.modal.components[0].label]: value });
    }
    if (selectsIn(question.parts).length === 0) {
      const button = buttons.find((each) => matches(value, labelOf(each)));
      if (!button) throw new Error(`${label} has no choice ${value} in:\n${this.screen}`);
      return button.label.startsWith('✓') ? this.screen : press(button);
    }
    const more = buttons.find((each) => each.label === 'More ›');
    if (this.#selectWith([value].flat(), question.parts) || !more) return this.choose(value, question.parts);
    await press(more);
    return this.answer(label, value);
  }

  /** The first button of a form's last row. */
  get sendButton() {
    return this.message.components[0].components.at(-1).components[0];
  }

  /** Sends the form that is shown, and says yes if it asks again. */
  async send() {
    await this.read(this.#click(this.sendButton, this.message));
    return this.has(/^Yes: /) ? this.press(/^Yes: /) : this.screen;
  }

  /** A whole move from `/play`, which must be accepted. */
  async act(label, answers = {}, character = undefined) {
    await this.slash('play', character ? { character } : {});
    await this.open(label);
    for (const [question, value] of Object.entries(answers)) await this.answer(question, value);
    await this.send();
    if (!this.screen.startsWith('✅')) throw new Error(`${label} was not done:\n${this.screen}`);
    return this.screen;
  }
}
