// One command, from its first line to its result. The server writes every question, so no game is named here.
// These generators yield a question's lines, and are resumed with the user's reply.
import { answerText, formText, nextQuestion, parseChatLine, questionLines } from 'rulekeeper/client';

export class Misunderstood extends Error {}

/** A reading's value. Its problem is thrown, to be told to the user. */
export function need({ value, problem }) {
  if (problem) throw new Misunderstood(problem);
  return value;
}

const told = (notes) => notes.map(({ message }) => message).join(' ');

/** Asks for all that the form needs. If the first line gave no answers, it offers the other usual questions too. */
async function* fillIn(form) {
  const offersAll = Object.keys(form.answers).length === 0;
  const asked = new Set();
  let problem;
  while (form.open) {
    const needed = !form.onlyWarned && nextQuestion(form);
    const isOffered = ({ name, advanced }) => offersAll && !advanced && !asked.has(name);
    const field = form.fields.find((each) => each === needed || isOffered(each));
    if (!field) break;
    const usual = field !== needed && `Type - for: ${answerText(field) ?? 'none'}`;
    const reply = yield [problem, ...questionLines(field), usual].filter(Boolean);
    const read = reply === '-' ? { value: form } : await form.answerInWords(reply, field);
    [form, problem] = [read.value ?? form, read.problem];
    if (!problem) asked.add(field.name);
    else if (!(await form.answer({}))) throw new Misunderstood('The game has moved on.');
  }
  return form;
}

/** Returns what to tell the user. */
export async function* obey(seat, line, idempotencyKey) {
  const roll = parseChatLine(`/${line}`);
  if (roll.kind === 'roll') {
    const action = { mutation: 'diceRoll', input: { dice: roll.dice } };
    return told((await seat.perform(action, { caption: roll.caption, idempotencyKey })).refusals);
  }
  const [order, caption] = /^say\b/i.test(line) ? [line] : line.split(/\s+#\s+(.+)/s);
  const form = yield* fillIn(need(await seat.formFor(order)));
  const doubt = form.onlyWarned ? `${told(form.warnings)} Go ahead?` : form.ready && form.confirm;
  if (doubt && !/^y/i.test(yield [formText(form), `${doubt} (yes or no)`])) return 'Nothing was done.';
  const { refusals } = await form.send({ strict: !form.onlyWarned, caption, idempotencyKey });
  return told(refusals) || `Done. ${formText(form)}`;
}
