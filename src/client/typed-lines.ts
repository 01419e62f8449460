import type { Reading } from '../kernel/input/reading';
import { describeMiss, sameName } from '../kernel/text/names';
import type { ActionHeading } from './form-state';
import { type Form, STALE } from './forms';
import { type Ask, findNamed, menuOf, playedBy, readTable, type Speaker, usualCharacter } from './menu';
import { findActions } from './typed-answers';

const NAME_FIRST = /^([^:,]{1,200}):\s*(\S.*)$/s;
const NEXT = /^next\b/i;
/** How many actions of one name are tried against the rest of a line. */
const MOST_TRIED = 8;

interface Candidates {
  actions: ActionHeading[];
  /** The words that are left for the form. */
  rest: string;
  /** Whether the action's whole label was typed. */
  inFull: boolean;
}

const labelsOf = (actions: ActionHeading[]) => [...new Set(actions.map(({ label }) => label))];
const unclear = (actions: ActionHeading[]) => ({
  problem: `That could be ${labelsOf(actions).join(' or ')}.`,
});

async function findCandidates(ask: Ask, line: string, speaker: Speaker): Promise<Reading<Candidates>> {
  const [, before, after = ''] = NAME_FIRST.exec(line) ?? [];
  const name = before?.trim() ?? speaker.name;
  const table = await readTable(ask, { ...speaker, name });
  const named = name ? findNamed(table, name) : undefined;
  if (before === undefined && named?.problem !== undefined) return named;
  // A colon may be no more than punctuation, as in `post Dawn: it rains`.
  const order = before !== undefined && named?.value ? after : line;
  const { character, awaited, actions } = await menuOf(ask, table, named?.value ?? usualCharacter(table));
  if (NEXT.test(order)) {
    return awaited.length > 0
      ? { value: { actions: awaited, rest: order.replace(NEXT, ''), inFull: true } }
      : { problem: `The table is not waiting for ${character?.name ?? 'you'}.` };
  }

  const { actions: found, rest, inFull } = findActions([...awaited, ...actions], order);
  const typed = order.slice(0, order.length - rest.length);
  if (named?.problem !== undefined && (found.length === 0 || typed.includes(':'))) return named;
  const waited = found.filter((action) => awaited.some(({ key }) => key === action.key));
  const [first, second] = playedBy(table);
  if (!character && second && waited.length === 0 && !found.some(({ label }) => sameName(label, typed))) {
    return { problem: `Say who does it, as in "${first?.name}: ${order}".` };
  }
  if (found.length === 0)
    return { problem: describeMiss('action', order.split(/[\s,]/)[0] ?? '', labelsOf(actions)) };
  return { value: { actions: waited.length > 0 ? waited : found, rest, inFull } };
}

/** Free text takes any words, so it would take `give cash to Max` for Give an item, called "cash to Max". */
function startsWithFreeText({ answers, fields }: Form): boolean {
  const first = fields.find(({ name }) => name === Object.keys(answers)[0]);
  return first !== undefined && first.required && /TEXT$/.test(first.kind) && first.choices.length === 0;
}

const takesItsAnswers = ({ open, onlyWarned, fields }: Form) =>
  open && (onlyWarned || fields.every(({ refusals }) => refusals.length === 0));

/** The form that a line such as `Rex: roll agile` means. Where several actions begin with `roll`, the answers tell which. */
export async function formForLine(
  ask: Ask,
  load: (key: string) => Promise<Form | null>,
  line: string,
  speaker: Speaker,
): Promise<Reading<Form>> {
  const { value: found, problem } = await findCandidates(ask, line.trim(), speaker);
  if (!found) return { problem };
  const { actions, rest, inFull } = found;
  if (actions.length > (rest.trim() ? MOST_TRIED : 1)) return unclear(actions);
  const readings = await Promise.all(
    actions.map(async ({ key }) => (await load(key))?.answerInWords(rest) ?? { problem: STALE.message }),
  );
  const fitting = readings.flatMap(({ value }: Reading<Form>) =>
    value && takesItsAnswers(value) ? value : [],
  );
  const whole = fitting.filter(({ ready, onlyWarned }) => ready || onlyWarned);
  const best = whole.length > 0 ? whole : fitting;
  const [only, another] = best;
  if (another) return unclear(best);
  if (only && !inFull && startsWithFreeText(only))
    return { problem: `Did you mean ${only.label}? Type that in full.` };
  return only ? { value: only } : (readings[0] ?? unclear(actions));
}
