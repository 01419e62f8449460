/* global ChatMessage, game, Roll */
import { cardOf, isStory } from '../../../src/platform/webhooks/cards/card.ts';
import { htmlOf } from '../../../src/platform/webhooks/cards/html.ts';
import { quotedBy } from '../../../src/platform/webhooks/cards/rewording.ts';
import { MODULE } from './settings.mjs';

/**
 * @typedef {import('../../../src/platform/webhooks/cards/card.ts').CardEvent} CardEvent
 * @typedef {import('../../../src/platform/webhooks/cards/rewording.ts').Pointers} Pointers
 * @typedef {CardEvent & Pointers & { id: string, cursor: string, revision: number, bookkeeping: boolean }} GameEvent
 */

export const EVENT_FIELDS = `id type cursor revision lines caption captionSecret secret undone struck bookkeeping
  rolls { label dice { kind face kept } droppedBecause modifiers { value source } total entered }
  ... on CenturyCheckRolledEvent { outcome }
  ... on EventStruckEvent { struckRevision }
  ... on NarrationEditedEvent { editedRevision }
  ... on CommandUndoneEvent { undoneRevision }
  ${['Created', 'Shared', 'Updated', 'Unshared', 'Deleted'].map((what) => `... on Note${what}Event { noteId }`).join(' ')}`;

/** @param {string} kind */
const dieOf = (kind) =>
  kind === 'FUDGE'
    ? { class: 'FateDie', faces: 3, notation: 'df' }
    : { class: 'Die', faces: Number(kind.slice(1)), notation: kind.toLowerCase() };

/** @param {object} fields */
const term = (fields) => ({ options: {}, evaluated: true, ...fields });

/**
 * A roll that is already evaluated, so that Foundry shows these faces and rolls nothing itself.
 * @param {CardEvent['rolls'][number]} roll
 */
function rollData({ dice, modifiers, total }) {
  const groups = [...new Set(dice.map(({ kind }) => kind))].map((kind) => {
    const { notation, ...die } = dieOf(kind);
    const results = dice
      .filter((each) => each.kind === kind)
      .map(({ face, kept }) => ({ result: face, active: kept, ...(!kept && { discarded: true }) }));
    const fields = { ...die, number: results.length, modifiers: [], results };
    return { operator: '+', text: `${results.length}${notation}`, fields };
  });
  const added = modifiers
    .filter(({ value }) => value !== 0)
    .map(({ value }) => ({
      operator: value < 0 ? '-' : '+',
      text: `${Math.abs(value)}`,
      fields: { class: 'NumericTerm', number: Math.abs(value) },
    }));
  const parts = [...groups, ...added];
  return term({
    class: 'Roll',
    dice: [],
    formula: parts
      .flatMap(({ operator, text }) => [operator, text])
      .slice(1)
      .join(' '),
    total,
    terms: parts
      .flatMap(({ operator, fields }) => [term({ class: 'OperatorTerm', operator }), term(fields)])
      .slice(1),
  });
}

/**
 * A message's id comes from its event's, so it cannot be in chat twice.
 * @param {GameEvent} event
 */
export const messageIdOf = ({ id }) =>
  id
    .replace(/[^a-z\d]/gi, '')
    .padStart(16, '0')
    .slice(-16);

/** @param {CardEvent} event */
export const contentOf = (event) => htmlOf(cardOf(event));

/**
 * Posts an event unless it is in chat already.
 * @param {GameEvent} event
 */
export async function post(event) {
  const { id, type, revision, rolls } = event;
  if (!isStory(event) && game.settings.get(MODULE, 'storyOnly')) return;
  const _id = messageIdOf(event);
  if (game.messages.get(_id)) return;
  // The card tells each die. Its markup keeps Foundry from drawing them again, and `rolls` is for 3D dice.
  const body = { content: contentOf(event), rolls: rolls.map((roll) => Roll.fromData(rollData(roll))) };
  const flags = { [MODULE]: { eventId: id, type, revision, topic: quotedBy(event) } };
  await ChatMessage.create({ _id, ...body, speaker: { alias: 'Rulekeeper' }, flags }, { keepId: true });
}
