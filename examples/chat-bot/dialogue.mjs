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

/** Loose dice, speech and whispers have short forms in every chat, such as `roll 2d6+1 spotting`. */
function shortFormOf(line, seats) {
  const { kind, dice, caption, seatIds, text, problem } = parseChatLine(`/${line}`, seats);
  if (kind === 'roll') return { mutation: 'diceRoll', input: { dice }, options: { caption } };
  if (kind === 'whisper') return { mutation: 'narrationPost', input: { text, seatIds } };
  if (/^(w|whisper|gm)\b/i.test(line)) throw new Misunderstood(problem);
  return /^say\s/i.test(line) && { mutation: 'narrationPost', input: { text: line.slice(4) } };
}

/** Returns what to tell the user. */
export async function* obey(seat, line, idempotencyKey, seats) {
  const short = shortFormOf(line, seats);
  if (short) return told((await seat.perform(short, { idempotencyKey })).refusals);
  const [order, caption] = line.split(/\s+#\s+(.+)/s);
  const form = yield* fillIn(need(await seat.formFor(order)));
  const doubt = form.onlyWarned ? `${told(form.warnings)} Go ahead?` : form.ready && form.confirm;
  if (doubt && !/^y/i.test(yield [formText(form), `${doubt} (yes or no)`])) return 'Nothing was done.';
  const { refusals } = await form.send({ strict: !form.onlyWarned, caption, idempotencyKey });
  return told(refusals) || `Done. ${formText(form)}`;
}
