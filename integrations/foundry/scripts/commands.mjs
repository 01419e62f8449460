/* global ChatMessage, game */
import { formText, nextQuestion, questionLines } from '../../../src/client/questions.ts';
import { escapeForFoundry } from '../../../src/platform/webhooks/cards/html.ts';
import { explain, seatClient } from './api.mjs';
import { notify, typedIn } from './text.mjs';
import { openPlayPage } from './window.mjs';

// A line names an action and answers its form. The server writes both, so no game is named here.

/**
 * @typedef {import('../../../src/client/forms.ts').Form} Form
 * @typedef {{ form: Form, caption?: string | undefined, insists: boolean }} Order
 */

const RETRIES = 2;

const HELP = [
  'Follow an action with its answers, as in: /rk roll agile',
  'To say who does it: /rk Rex: roll ...',
  'To say what it is for: /rk roll ... # climbing the gate',
  'To answer a question: /rk answer ...',
  'To do what the table is waiting for: /rk next',
  'To open the play page: /rk open',
];

/**
 * The latest command, while it waits for an answer or a yes.
 * @type {Order | undefined}
 */
let waiting;

/**
 * @template Value
 * @param {import('../../../src/kernel/input/reading.ts').Reading<Value>} reading
 */
function need({ value, problem }) {
  if (problem !== undefined) throw new Error(problem);
  return /** @type {Value} */ (value);
}

/** @param {{ message: string }[]} notes */
const told = (notes) => notes.map(({ message }) => message).join(' ');

/** @param {import('../../../src/client/menu.ts').Speaker} speaker */
async function help(speaker) {
  const { actions } = need(await seatClient(RETRIES).menu(speaker));
  // A whisper reaches every browser, and what a character can do may give a secret away.
  notify('info', `You can: ${[...new Set(actions.map(({ label }) => label))].join(' · ')}`, true);
  await ChatMessage.create({
    content: HELP.map((each) => `<p>${escapeForFoundry(each)}</p>`).join(''),
    whisper: [game.userId],
  });
}

/** Sends the form, or else asks what it still needs. @param {Order} order */
async function carryOn(order) {
  const { form, caption, insists } = order;
  const question = form.open && !form.onlyWarned && nextQuestion(form);
  const doubt = form.onlyWarned ? `${told(form.warnings)} Go ahead?` : form.ready && form.confirm;
  waiting = order;
  if (question)
    return notify('warn', [...questionLines(question), 'Type /rk answer, and your answer.'].join('\n'), true);
  if (doubt && !insists) return notify('warn', `${formText(form)}\n${doubt} Type /rk yes to do it.`, true);

  // If no reply comes it stays waiting, so that /rk yes repeats it safely.
  const { refusals } = await form.send({ caption, strict: !form.onlyWarned });
  if (waiting === order) waiting = undefined;
  if (refusals.length > 0) throw new Error(told(refusals));
  notify('info', `Done. ${formText(form)}`);
}

/**
 * @param {string} line What follows `/rk`.
 * @param {string | null | undefined} externalId The speaking actor's id.
 */
async function obey(line, externalId) {
  if (/^(open|play)$/i.test(line)) return openPlayPage();
  const asksHelp = /^$|^help(?: for (.+))?$/i.exec(line);
  if (asksHelp) return help({ name: asksHelp[1], externalId });
  if (/^yes$/i.test(line)) {
    if (!waiting) throw new Error('Nothing is waiting for a yes.');
    return carryOn({ ...waiting, insists: true });
  }
  const reply = /^answer (.+)$/i.exec(line)?.[1];
  const question = waiting && nextQuestion(waiting.form);
  if (reply && waiting && question) {
    return carryOn({ ...waiting, form: need(await waiting.form.answerInWords(reply, question)) });
  }

  waiting = undefined;
  const [words = '', caption] = line.split(/ # (.+)/);
  const form = need(await seatClient(RETRIES).formFor(words, { externalId }));
  return carryOn({ form, caption, insists: false });
}

/**
 * Keeps every `/rk` line out of chat, even a mistyped one, since it may hold a secret.
 * Foundry does not wait for a hook, so the answer is given before the work is done.
 * @param {string} message
 * @param {string | null | undefined} actorId
 */
export function onChatMessage(message, actorId) {
  const line = /^\/rk\b ?(.*)$/i.exec(typedIn(message))?.[1];
  if (line === undefined) return true;
  obey(line, actorId)
    .catch(explain)
    .catch((error) => notify('error', error));
  return false;
}
