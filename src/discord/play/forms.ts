import { digest } from '../digest';
import { typedBack } from '../interactions/faults';
import { draftKey, type Sitting } from '../interactions/sitting';
import type { Part } from '../screens/parts';
import { type Filling, findDraft, saveDraft } from '../store/drafts';
import { choicesOf, chosenIn, type Field } from './fields';
import { type Form, formScreen, type Sheet, type View } from './form-screen';
import { menu } from './menu';
import { overviewOf } from './overview';
import { showDone } from './results';

// Loading a form, and what happens when it is no longer there.

const STALE = '⏳ That is out of date: the game has moved on, and nothing was sent.';
const TYPED_BACK_LENGTH = 900;
/** An answer can unsettle the next, which can unsettle the one after. */
const MOST_RELOADS = 4;

const FORM = `query ($key: String!, $answers: JSON) { action(key: $key, answers: $answers) {
  key name label hint characterId outlook submitLabel confirm mutation input options open ready onlyWarned
  refusals { message } warnings { message }
  fields { name label hint kind required advanced value min max seenBy
    choices { value label detail } refusals { message } } } }`;

export const loadForm = async ({ api }: Sitting, key: string, answers: object = {}): Promise<Form | null> =>
  (await api.query<{ action: Form | null }>(FORM, { key, answers })).action;

async function nameOf({ api }: Sitting, id: string | null): Promise<string | null> {
  if (id === null) return null;
  const query = 'query ($id: ID!) { character(id: $id) { name } }';
  return (await api.query<{ character: { name: string } | null }>(query, { id })).character?.name ?? null;
}

/** Stores a new draft. Its id, which is also the command's idempotency key, comes from the occasion. */
export async function newSheet(
  sitting: Sitting,
  occasion: string,
  form: Form,
  { about, answers = {} }: Partial<Pick<Filling, 'about' | 'answers'>> = {},
): Promise<Sheet> {
  const { key, name, characterId } = form;
  const draft: Filling = {
    is: 'filling',
    key,
    name,
    characterId,
    about: about ?? (await nameOf(sitting, characterId)),
    answers,
    showsAdvanced: false,
    lists: {},
  };
  const id = draftIdOf(sitting, occasion, key);
  await saveDraft(sitting.bot.platform, draftKey(sitting, id), draft);
  return { id, draft, form };
}

const draftIdOf = ({ seat }: Sitting, occasion: string, key: string) => digest([seat.id, occasion, key], 16);

/** Opens an action's form. Opened twice on one occasion, it is the same draft. */
export async function begin(
  sitting: Sitting,
  occasion: string,
  key: string,
  { about, notice }: { about?: string; notice?: string } = {},
): Promise<Part[]> {
  const id = draftIdOf(sitting, occasion, key);
  if (await findDraft(sitting.bot.platform, draftKey(sitting, id))) {
    return withSheet(sitting, id, (sheet) => formScreen(sitting, sheet));
  }
  const form = await loadForm(sitting, key);
  if (!form) return menu(sitting, { lead: STALE });
  return formScreen(sitting, await newSheet(sitting, occasion, form, { about }), { notice });
}

/** Says that a button is stale, and offers the same action as it stands now, or else the menu. */
export async function showStale(sitting: Sitting, draft?: Filling): Promise<Part[]> {
  const overview = await overviewOf(sitting, draft?.characterId ?? null);
  const written = typedBack(sitting, TYPED_BACK_LENGTH).map(({ content }) => content);
  const [present, another] = overview.actions.filter(({ name }) => name === draft?.name);
  if (!present || another || written.length > 0) {
    return menu(sitting, { overview, lead: [STALE, ...written].join('\n') });
  }
  return begin(sitting, sitting.id, present.key, { notice: `${STALE} This is the form as it stands now.` });
}

/** Reloads a draft's form for a press. */
export async function withSheet<Result>(
  sitting: Sitting,
  id: string,
  use: (sheet: Sheet) => Result | Promise<Result>,
): Promise<Result | Part[]> {
  const draft = await findDraft(sitting.bot.platform, draftKey(sitting, id));
  if (draft?.is === 'done') return showDone(sitting, draft);
  if (draft?.is !== 'filling') return showStale(sitting);
  const form = await loadForm(sitting, draft.key, draft.answers);
  return form ? use({ id, draft, form }) : showStale(sitting, draft);
}

const isRuledOut = (field: Field) =>
  (field.kind === 'CHOICE' || field.kind === 'CHOICES') &&
  chosenIn(field).some((chosen) => !choicesOf(field).some(({ value }) => value === chosen));

/** Adds answers to a draft and shows the form again. An older choice that they rule out goes back to its default. */
export async function answer(sitting: Sitting, sheet: Sheet, answers: object, view: View): Promise<Part[]> {
  const draft = { ...sheet.draft, answers: { ...sheet.draft.answers, ...answers } };
  for (let reloads = 1; ; reloads++) {
    const form = await loadForm(sitting, draft.key, draft.answers);
    if (!form) return showStale(sitting, draft);
    const ruledOut = form.fields.find(
      (field) => isRuledOut(field) && field.name in draft.answers && !(field.name in answers),
    );
    if (!ruledOut || reloads === MOST_RELOADS) return redraw(sitting, { id: sheet.id, draft, form }, view);
    draft.answers = Object.fromEntries(
      Object.entries(draft.answers).filter(([name]) => name !== ruledOut.name),
    );
  }
}

export async function redraw(sitting: Sitting, sheet: Sheet, view: View): Promise<Part[]> {
  await saveDraft(sitting.bot.platform, draftKey(sitting, sheet.id), sheet.draft);
  return formScreen(sitting, sheet, view);
}
