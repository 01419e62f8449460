import type { Action } from '../../kernel/forms/action';
import { digest } from '../digest';
import type { Sitting } from '../interactions/sitting';
import { pageButtons, paginate, withinPages } from '../screens/paging';
import { button, divider, type Part, rows, text } from '../screens/parts';
import { plain, problem, small } from '../screens/words';
import type { Filling } from '../store/drafts';
import { fieldBlock } from './field-blocks';
import { type Field, markOf, needsAnswer, shownFields } from './fields';
import { THE_TABLE } from './overview';

/** About what a phone shows without scrolling far. */
const FIELDS_PER_PAGE = 5;
export const NOTICE_LENGTH = 400;

export interface Form extends Omit<Action, 'fields' | 'refusals' | 'warnings' | 'group' | 'subjectId'> {
  fields: Field[];
  refusals: { message: string }[];
  warnings: { message: string }[];
}

/** A draft, and its form as it reads now. */
export interface Sheet {
  id: string;
  draft: Filling;
  form: Form;
}

export interface View {
  page?: number;
  /** Shows the page that has this field. Once that page is complete it moves on to the next gap, unless told to `stay`. */
  after?: string | undefined;
  stay?: boolean;
  /** Markdown that says why the form has come back. */
  notice?: string;
}

/** Tells whether Send would still do what the screen showed. A time is left out, since "2 days" keeps moving. */
export const termsOf = ({ mutation, fields, warnings, confirm }: Form): string =>
  digest([
    mutation,
    confirm,
    warnings.map(({ message }) => message),
    fields.filter(({ kind }) => kind !== 'TIME').map(({ name, value }) => [name, value]),
  ]);

const headingOf = ({ draft, form }: Sheet) =>
  text(`### ${plain(form.label, 100)}`, draft.about && plain(draft.about, 200), small(form.hint, 250));

const backButton = (sitting: Sitting, { draft }: Sheet) =>
  button(
    'Cancel',
    sitting.idFor('menu', 0, draft.characterId ?? (sitting.seat.role === 'GM' ? THE_TABLE : '')),
  );

/** What the answers would lead to, and what stands in their way that is not shown beside a field on this page. */
function verdictOf({ form }: Sheet, onPage: Field[]): Part[] {
  const shown = new Set(onPage.flatMap(({ refusals }) => refusals.slice(0, 2).map(({ message }) => message)));
  const faults = [...new Set([...form.refusals, ...form.warnings].map(({ message }) => message))];
  const lines = [
    ...(form.outlook ? [`➜ ${plain(form.outlook, 300)}`] : []),
    ...faults.flatMap((message) => (shown.has(message) ? [] : problem(message, 200))).slice(0, 3),
  ];
  return lines.length > 0 ? [text(...lines)] : [];
}

function pageFor(pages: Field[][], { page, after, stay }: View): number {
  if (page !== undefined) return withinPages(page, pages.length);
  const last = pages.findIndex((fields) => fields.some(({ name }) => name === after));
  const gap = pages.findIndex((fields, index) => index >= last && fields.some(needsAnswer));
  return gap >= 0 && !stay ? gap : Math.max(last, 0);
}

export function formScreen(sitting: Sitting, sheet: Sheet, view: View = {}): Part[] {
  const { id, draft, form } = sheet;
  const fields = shownFields(form.fields, draft);
  const blockOf = (field: Field) =>
    fieldBlock(field, form.fields, draft, (verb, ...args) =>
      sitting.idFor(verb, id, markOf(field.name), ...args),
    );
  const sendId = sitting.idFor('send', id, termsOf(form));
  const footer = (page: number, count: number) => [
    ...rows(...pageButtons(page, count, (to) => sitting.idFor('page', id, to))),
    ...rows(
      form.onlyWarned
        ? button('Go ahead anyway', sendId, 'risky')
        : button(form.submitLabel, sendId, form.ready ? 'go' : 'plain'),
      fields.length < form.fields.length && button('More options', sitting.idFor('more', id)),
      backButton(sitting, sheet),
    ),
  ];

  const roomForNotice = text('.'.repeat(NOTICE_LENGTH));
  const frame = [roomForNotice, headingOf(sheet), divider, ...verdictOf(sheet, []), ...footer(1, 3)];
  const pages = paginate(fields, blockOf, frame, FIELDS_PER_PAGE);
  const page = pageFor(pages, view);
  const onPage = pages[page] ?? [];
  return [
    headingOf(sheet),
    ...onPage.flatMap(blockOf),
    ...(onPage.length > 0 ? [divider] : []),
    ...verdictOf(sheet, onPage),
    // Beside the button, which is where a thumb has just been.
    ...(view.notice ? [text(view.notice)] : []),
    ...footer(page, pages.length),
  ];
}

export const confirmScreen = (sitting: Sitting, sheet: Sheet, question: string): Part[] => [
  headingOf(sheet),
  ...verdictOf(sheet, []),
  text(`**${plain(question, 500)}**`),
  ...rows(
    button(`Yes: ${sheet.form.submitLabel}`, sitting.idFor('sure', sheet.id, termsOf(sheet.form)), 'risky'),
    button('No, go back', sitting.idFor('page', sheet.id, 0)),
  ),
];
