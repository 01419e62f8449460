/* global game */
import { rewordedBy } from '../../../src/platform/webhooks/cards/rewording.ts';
import { ask } from './api.mjs';
import { contentOf, EVENT_FIELDS, messageIdOf } from './cards.mjs';
import { MODULE } from './settings.mjs';

/** @typedef {import('./cards.mjs').GameEvent} GameEvent */

/** @type {import('./cards.mjs').CardEvent} */
const TAKEN_BACK = {
  type: 'event.struck',
  lines: ['Something is struck from the record.'],
  caption: null,
  captionSecret: false,
  secret: false,
  undone: false,
  rolls: [],
};

const EVENTS = `query ($after: String) {
  campaign { events(after: $after, first: 20) { nodes { ${EVENT_FIELDS} } pageInfo { hasNextPage endCursor } } }
}`;

/**
 * The events of one commit, as they read now.
 * @param {number} revision
 */
async function eventsOf(revision) {
  const found = [];
  for (let after = `${revision - 1}`; ;) {
    /** @type {{ campaign: { events: { nodes: GameEvent[], pageInfo: { hasNextPage: boolean, endCursor: string } } } }} */
    const { campaign } = await ask(EVENTS, { after });
    const { events } = campaign;
    found.push(...events.nodes.filter((event) => event.revision === revision));
    if (!events.pageInfo.hasNextPage || events.nodes.at(-1)?.revision !== revision) return found;
    after = events.pageInfo.endCursor;
  }
}

/**
 * Redraws the messages whose events read differently after this one.
 * @param {GameEvent} later
 */
export async function redrawAfter(later) {
  const topic = rewordedBy(later);
  if (topic === undefined) return;
  const quoting = game.messages.contents.flatMap(({ flags }) =>
    flags[MODULE]?.topic === topic ? [flags[MODULE].revision] : [],
  );
  for (const revision of new Set(typeof topic === 'number' ? [topic, ...quoting] : quoting)) {
    for (const event of await eventsOf(revision)) {
      const message = game.messages.get(messageIdOf(event));
      // A GM still reads the words that the table has lost, and has no way to ask what the table reads instead.
      const shown = event.secret ? TAKEN_BACK : event;
      // As with a webhook, a card is not redrawn only to say that it was undone.
      if (message && message.content !== contentOf({ ...shown, undone: false })) {
        await message.update({ content: contentOf(shown) });
      }
    }
  }
}
