import { listed } from '../../kernel/text/phrases';
import { draftKey, type Sitting } from '../interactions/sitting';
import type { Answer } from '../interactions/visit';
import { modal, MOST, type Part } from '../screens/parts';
import { problem } from '../screens/words';
import { saveDraft } from '../store/drafts';
import { fitsModal, inputOf, NOTHING } from './field-blocks';
import {
  asTyped,
  choicesOf,
  chosenIn,
  type Field,
  isTyped,
  markOf,
  needsAnswer,
  shownFields,
  stretchOf,
  VERSION,
} from './fields';
import { confirmScreen, formScreen, NOTICE_LENGTH, type Sheet, termsOf } from './form-screen';
import { answer, begin, redraw, withSheet } from './forms';
import { carryOut } from './results';

// What each component of a form does. Its id starts with the draft's, and then names the field if it has one.

const CHANGED =
  '⏳ The game has moved on since this was shown, and nothing was sent. Here it is as it stands now.';

const onForm = <Result>(sitting: Sitting, use: (sheet: Sheet) => Result | Promise<Result>) =>
  withSheet(sitting, sitting.args[0] ?? '', use);

const onField = (sitting: Sitting, use: (field: Field, sheet: Sheet) => Answer | Promise<Answer>) =>
  onForm(sitting, (sheet) => {
    const field = sheet.form.fields.find(({ name }) => markOf(name) === sitting.args[1]);
    return field ? use(field, sheet) : formScreen(sitting, sheet, { notice: CHANGED });
  });

/** From the menu: a button holds the action's key, and a select gives it. */
export function open(sitting: Sitting): Promise<Part[]> {
  const [drawing = '', ...key] = sitting.args;
  return begin(sitting, drawing, sitting.picked[0] ?? key.join(':'));
}

export const turnPage = (sitting: Sitting) =>
  onForm(sitting, (sheet) => formScreen(sitting, sheet, { page: Number(sitting.args[1]) }));

export const showAdvanced = (sitting: Sitting) =>
  onForm(sitting, (sheet) => {
    const shown = shownFields(sheet.form.fields, sheet.draft);
    const after = sheet.form.fields.find((field) => !shown.includes(field))?.name;
    return redraw(
      sitting,
      { ...sheet, draft: { ...sheet.draft, showsAdvanced: true } },
      { after, stay: true },
    );
  });

export const pick = (sitting: Sitting) =>
  onField(sitting, (field, sheet) => {
    const pressed = sitting.args[2];
    const marks = pressed === undefined ? sitting.picked : [pressed].filter((mark) => mark !== NOTHING);
    const values = field.kind === 'FLAG' ? [true, false] : choicesOf(field).map(({ value }) => value);
    const picked = values.filter((value) => marks.includes(markOf(value)));
    const after = field.name;
    if (picked.length < marks.length) return formScreen(sitting, sheet, { after, notice: CHANGED });
    if (field.kind !== 'CHOICES')
      return answer(sitting, sheet, { [field.name]: picked[0] ?? null }, { after });

    // What was chosen on the list's other pages stays chosen.
    const inView = new Set<unknown>(stretchOf(field, sheet.draft).choices.map(({ value }) => value));
    const kept = values.filter((value) => chosenIn(field).includes(value) && !inView.has(value));
    return answer(
      sitting,
      sheet,
      { [field.name]: [...new Set([...kept, ...picked])] },
      { after, stay: true },
    );
  });

/** One modal takes the field that was pressed and the typed ones after it. */
export const write = (sitting: Sitting) =>
  onField(sitting, async (field, { id, form, draft }) => {
    const typed = shownFields(form.fields, draft).filter((each) => isTyped(each) && fitsModal(each));
    const from = typed.indexOf(field);
    if (from < 0) return formScreen(sitting, { id, form, draft }, { notice: CHANGED });
    // The text in the modal is of this version, so a later one must be noticed and not overwritten.
    const version = form.fields.find(({ name }) => name === VERSION)?.value;
    if (version != null) {
      const pinned = { ...draft, answers: { ...draft.answers, [VERSION]: version } };
      await saveDraft(sitting.bot.platform, draftKey(sitting, id), pinned);
    }
    const inputs = typed.slice(from, from + MOST.inputs).map(inputOf);
    return modal(sitting.idFor('wrote', id, markOf(field.name)), form.label, inputs);
  });

export const takeWritten = (sitting: Sitting) =>
  onForm(sitting, (sheet) => {
    const { fields } = sheet.form;
    // A default that was left as it stood stays a default, and so still follows the other answers.
    const answers = fields.flatMap((field) => {
      const typed = sitting.typed[markOf(field.name)];
      return typed === undefined || typed === asTyped(field) ? [] : [[field.name, typed] as const];
    });
    const after = fields.find(({ name }) => markOf(name) === sitting.args[1])?.name;
    return answer(sitting, sheet, Object.fromEntries(answers), { after });
  });

function moveList(
  sitting: Sitting,
  { name }: Field,
  sheet: Sheet,
  place: { offset: number; search: string },
) {
  const draft = { ...sheet.draft, lists: { ...sheet.draft.lists, [name]: place } };
  return redraw(sitting, { ...sheet, draft }, { after: name, stay: true });
}

export const turnList = (sitting: Sitting) =>
  onField(sitting, (field, sheet) => {
    const { search } = stretchOf(field, sheet.draft);
    return moveList(sitting, field, sheet, { offset: Number(sitting.args[2]) || 0, search });
  });

export const askForSearch = (sitting: Sitting) =>
  onField(sitting, (field, { id, draft }) =>
    modal(sitting.idFor('found', id, markOf(field.name)), field.label, [
      {
        id: 'search',
        label: 'Part of its name',
        description: 'Leave it empty to see the whole list.',
        value: stretchOf(field, draft).search,
        max: 60,
      },
    ]),
  );

export const narrowList = (sitting: Sitting) =>
  onField(sitting, (field, sheet) =>
    moveList(sitting, field, sheet, { offset: 0, search: sitting.typed.search?.trim() ?? '' }),
  );

/** Sends a form that is ready, or shows it again with what stopped it. */
export async function submit(sitting: Sitting, sheet: Sheet): Promise<Part[]> {
  const { mutation, input, options, onlyWarned, characterId } = sheet.form;
  const call = { mutation, input, options: { ...options, strict: !onlyWarned } };
  return carryOut(sitting, sheet.id, call, characterId, ({ refusals }) => {
    const notice = problem(refusals[0]?.message ?? '', NOTICE_LENGTH - 5);
    return withSheet(sitting, sheet.id, (reloaded) => formScreen(sitting, reloaded, { notice }));
  });
}

const sendIf = (sitting: Sitting, confirmed: boolean) =>
  onForm(sitting, (sheet) => {
    const { form } = sheet;
    if (sitting.args[1] !== termsOf(form)) return formScreen(sitting, sheet, { notice: CHANGED });
    if (!form.ready && !form.onlyWarned) {
      const gaps = form.fields.filter(needsAnswer).map(({ label }) => label);
      const why =
        gaps.length > 0 ? `Not sent yet. First answer: ${listed(gaps)}.` : 'This cannot be done now.';
      return formScreen(sitting, sheet, { notice: problem(why) });
    }
    return form.confirm && !confirmed ? confirmScreen(sitting, sheet, form.confirm) : submit(sitting, sheet);
  });

export const send = (sitting: Sitting) => sendIf(sitting, false);

export const sendConfirmed = (sitting: Sitting) => sendIf(sitting, true);
