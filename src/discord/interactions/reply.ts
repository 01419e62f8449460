import {
  type API,
  type APIInteraction,
  type APIMessageTopLevelComponent,
  ComponentType,
  InteractionType,
  MessageFlags,
} from '@discordjs/core';
import type { Modal, Part } from '../screens/parts';
import type { Suggestion } from './visit';

/** Discord's three seconds began before the interaction reached us, and the answer has to travel back. */
const DEFER_MS = 1_500;
const ACCENT = 0xb08d57;

const PRIVATE: MessageFlags = MessageFlags.Ephemeral | MessageFlags.IsComponentsV2;

const messageOf = (parts: Part[], flags: MessageFlags) => ({
  components: [
    { type: ComponentType.Container, accent_color: ACCENT, components: parts },
  ] satisfies APIMessageTopLevelComponent[],
  allowed_mentions: { parse: [] },
  flags,
});

/**
 * The answer to one interaction. It is always private: it changes the private message that was pressed, or is a new
 * one. If it is not ready in time, it is deferred.
 */
export class Reply {
  readonly #interactions: API['interactions'];
  readonly #updates: boolean;
  readonly #timer: NodeJS.Timeout;
  /** The first answer, if that only asked for time. */
  #deferral: Promise<unknown> | undefined;

  constructor(
    replies: API,
    private readonly interaction: APIInteraction,
  ) {
    this.#interactions = replies.interactions;
    this.#updates = ((interaction.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
    this.#timer = setTimeout(() => void this.#defer().catch(() => undefined), DEFER_MS);
  }

  get deferred(): boolean {
    return this.#deferral !== undefined;
  }

  #defer(): Promise<unknown> {
    const { id, token, type } = this.interaction;
    // An autocomplete cannot wait, so it goes without suggestions.
    return (this.#deferral =
      type === InteractionType.ApplicationCommandAutocomplete
        ? this.#interactions.createAutocompleteResponse(id, token, { choices: [] })
        : this.#updates
          ? this.#interactions.deferMessageUpdate(id, token)
          : this.#interactions.defer(id, token, { flags: MessageFlags.Ephemeral }));
  }

  async show(parts: Part[]): Promise<void> {
    const { id, token, application_id: applicationId } = this.interaction;
    const changed = messageOf(parts, MessageFlags.IsComponentsV2);
    if (await this.#settleDeferral()) await this.#interactions.editReply(applicationId, token, changed);
    else if (this.#updates) await this.#interactions.updateMessage(id, token, changed);
    else await this.#interactions.reply(id, token, messageOf(parts, PRIVATE));
  }

  /** Leaves the message that was pressed as it is, so that it can be pressed again. */
  async showBeside(parts: Part[]): Promise<void> {
    if (!this.#updates) return this.show(parts);
    const { id, token, application_id: applicationId } = this.interaction;
    const message = messageOf(parts, PRIVATE);
    if (await this.#settleDeferral()) await this.#interactions.followUp(applicationId, token, message);
    else await this.#interactions.reply(id, token, message);
  }

  /** Tells Discord that the press arrived, and shows nothing. */
  async ignore(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#interactions.deferMessageUpdate(this.interaction.id, this.interaction.token);
  }

  /** Only as a first answer. */
  async openModal(modal: Modal): Promise<void> {
    clearTimeout(this.#timer);
    await this.#interactions.createModal(this.interaction.id, this.interaction.token, modal);
  }

  async suggest(choices: Suggestion[]): Promise<void> {
    if (await this.#settleDeferral()) return;
    const { id, token } = this.interaction;
    await this.#interactions.createAutocompleteResponse(id, token, { choices });
  }

  /** Whether the interaction was deferred. From now on it will not be. */
  async #settleDeferral(): Promise<boolean> {
    clearTimeout(this.#timer);
    await this.#deferral;
    return this.deferred;
  }
}
