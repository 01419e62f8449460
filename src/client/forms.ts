import { v4 as uuid } from 'uuid';
import type { Reading } from '../kernel/input/reading';
import { type Answers, FORM_FIELDS, type FormField, type FormState } from './form-state';
import type { Action, Performed, PerformOptions } from './perform';
import { readAnswer, readReply } from './typed-answers';

/** An action with the answers so far. It never changes: answering gives a new one. */
export interface Form extends FormState {
  answers: Answers;
  /** Keeps the earlier answers. Null once the action's occasion has passed. */
  answer(answers: Answers): Promise<Form | null>;
  /** Reads answers from a typed line, such as `careful at Thug`. With `field`, the line is the reply to that question. */
  answerInWords(line: string, field?: FormField): Promise<Reading<Form>>;
  /** Carries it out once, however often it or another answering of it is sent. */
  send(options?: PerformOptions): Promise<Performed>;
}

/** What a form needs of a client. */
export interface FormServer {
  load(key: string, answers: Answers): Promise<FormState | null>;
  perform(action: Action, options: PerformOptions): Promise<Performed>;
}

export const FORM_QUERY = `query Form($key: String!, $answers: JSON) { action(key: $key, answers: $answers) { ${FORM_FIELDS} } }`;

export const STALE = {
  code: 'STALE_ACTION',
  message: 'The game has moved on, so that can no longer be done.',
};
const UNANSWERED = { code: 'UNANSWERED', message: 'A question has yet to be answered.' };

const notSent = (refusals: Performed['refusals']): Performed => ({
  refusals,
  warnings: [],
  onlyWarned: false,
  events: [],
});

function whyNotReady({ refusals, fields }: FormState): Performed['refusals'] {
  if (refusals.length > 0) return refusals;
  const empty = fields.find(({ required, value }) => required && value === null);
  const message = empty ? `${empty.label} needs an answer.` : UNANSWERED.message;
  return [{ ...UNANSWERED, message, field: null, ruleId: null }];
}

export function openForm(server: FormServer, key: string, firstAnswers: Answers): Promise<Form | null> {
  const idempotencyKey = uuid();
  let mayHaveActed = false;

  async function send(state: FormState, answers: Answers, options: PerformOptions): Promise<Performed> {
    if (!state.ready && !state.onlyWarned) return notSent(whyNotReady(state));
    // An input need not name its occasion, so an old form could act in a later round.
    // A repeat skips the check, since its own first try may be what ended the occasion.
    const repeat = mayHaveActed;
    if (!repeat && !(await server.load(key, answers)) && !mayHaveActed) {
      return notSent([{ ...STALE, field: null, ruleId: null }]);
    }
    mayHaveActed = true;
    const performed = await server.perform(state, {
      ...options,
      idempotencyKey: options.idempotencyKey ?? idempotencyKey,
    });
    if (!repeat && (performed.refusals.length > 0 || options.dryRun)) mayHaveActed = false;
    return performed;
  }

  async function answerInWords(start: Form, line: string, asked?: FormField): Promise<Reading<Form>> {
    const answered: string[] = [];
    let form: Form | null = start;
    let read = asked ? readReply(asked, line) : readAnswer(form.fields, line, answered);
    // One answer at a time, since each may add or narrow the fields that the next words are for.
    while (read.value) {
      const { name, value, rest } = read.value;
      answered.push(name);
      form = await form.answer({ [name]: value });
      if (!form) return { problem: STALE.message };
      read = readAnswer(form.fields, rest, answered);
    }
    return read.problem === undefined ? { value: form } : read;
  }

  async function load(answers: Answers): Promise<Form | null> {
    const state = await server.load(key, answers);
    if (!state) return null;
    const form: Form = {
      ...state,
      answers,
      answer: (more) => load({ ...answers, ...more }),
      answerInWords: (line, field) => answerInWords(form, line, field),
      send: (options = {}) => send(state, answers, options),
    };
    return form;
  }

  return load(firstAnswers);
}
