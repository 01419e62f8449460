import type { ChoiceValue } from '../../kernel/forms/action';
import { type ChatLine, parseChatLine } from '../../kernel/input/chat-line';
import { nameContains, sameName } from '../../kernel/text/names';
import { refuse } from '../interactions/faults';
import type { Sitting } from '../interactions/sitting';
import type { Suggestion } from '../interactions/visit';
import { type Form, formScreen } from '../play/form-screen';
import { loadForm, newSheet } from '../play/forms';
import type { Listed, Named } from '../play/overview';
import type { Part } from '../screens/parts';
import { problem } from '../screens/words';
import { findCharacter, ownCharacter } from './characters';
import { sendNow } from './sending';

const USUAL_DICE = ['2d6', '4dF', '1d20', '1d100'];
const PRIVATE = 'PRIVATE';
const ROLLED = '🎲 Rolled.';
const MOST_FORMS = 4;

/** One thing that a character can roll: an action, with an answer to one of its first questions. */
interface Rollable {
  label: string;
  detail: string | null;
  form: Form;
  answers: Record<string, ChoiceValue>;
}

/** The API names a mutation noun first, so those that roll end alike in every game. */
const isRoll = ({ name }: Listed) => name.endsWith('Roll') && name !== 'diceRoll';

const whole = (form: Form): Rollable => ({ label: form.label, detail: null, form, answers: {} });

/** The choices of a form's first required question, such as stats, and then of any before it, such as knacks. */
function waysToRoll(form: Form): Rollable[] {
  const leading = form.fields.slice(0, form.fields.findIndex(({ required }) => required) + 1).toReversed();
  const ways = leading.flatMap(({ name, kind, choices }) =>
    kind === 'CHOICE'
      ? choices.map(({ value, label, detail }) => ({ label, detail, form, answers: { [name]: value } }))
      : [],
  );
  return ways.length > 0 ? ways : [whole(form)];
}

async function rollablesOf(sitting: Sitting, { id }: Named): Promise<Rollable[]> {
  const { character } = await sitting.api.query<{ character: { actions: Listed[] } | null }>(
    'query ($id: ID!) { character(id: $id) { actions { key name } } }',
    { id },
  );
  const actions = (character?.actions ?? []).filter(isRoll).slice(0, MOST_FORMS);
  const forms = await Promise.all(actions.map(({ key }) => loadForm(sitting, key)));
  const open = forms.filter((form) => form !== null).filter((form) => form.open);
  // Only the first form is split up, or one stat would name several rolls.
  const [main, ...others] = open;
  return [...(main ? waysToRoll(main) : []), ...others.map(whole)];
}

function rollerFor(sitting: Sitting): Promise<Named | undefined> {
  const { character } = sitting.typed;
  return character ? findCharacter(sitting, character, 'played') : ownCharacter(sitting);
}

export async function suggestRolls(sitting: Sitting, typed: string): Promise<Suggestion[]> {
  if (parseChatLine(`/r ${typed}`).kind === 'roll') return [{ name: typed, value: typed }];
  const roller = await rollerFor(sitting);
  const rollables = roller ? await rollablesOf(sitting, roller) : [];
  return [
    ...rollables.map(({ label, detail }) => ({
      name: detail ? `${label} · ${detail}` : label,
      value: label,
    })),
    ...USUAL_DICE.map((dice) => ({ name: dice, value: dice })),
  ].filter(({ value }) => !typed || nameContains(value, typed));
}

export function rollDice(sitting: Sitting, { dice, caption }: ChatLine & { kind: 'roll' }, secret: boolean) {
  const input = { dice, visibility: secret ? PRIVATE : null };
  return sendNow(sitting, { mutation: 'diceRoll', input, options: { caption } }, ROLLED);
}

/** Rolls at once if the form is ready and the name was exact. Otherwise the form is shown. */
async function rollAction(
  sitting: Sitting,
  chosen: Rollable,
  exact: boolean,
  secret: boolean,
): Promise<Part[]> {
  const load = async (given: object) =>
    (await loadForm(sitting, chosen.form.key, given)) ?? refuse('That roll is no longer open.');
  let { answers } = chosen;
  let form = await load(answers);
  const hiding = secret && form.fields.find(({ choices }) => choices.some(({ value }) => value === PRIVATE));
  if (hiding) {
    answers = { ...answers, [hiding.name]: PRIVATE };
    form = await load(answers);
  }
  const unhidden = secret && !hiding;
  // A form can turn into a request to the GM, which is not what was asked for.
  const isPlain = form.ready && !form.confirm && form.mutation === form.name;
  if (exact && isPlain && !unhidden) return sendNow(sitting, form, ROLLED);
  const notice = unhidden ? problem('This roll cannot be made in secret.') : undefined;
  return formScreen(sitting, await newSheet(sitting, sitting.id, form, { answers }), { notice });
}

export async function roll(sitting: Sitting): Promise<Part[]> {
  const typed = sitting.typed.what?.trim() ?? '';
  const secret = sitting.typed.secret === 'true';
  const line = parseChatLine(`/r ${typed}`);
  if (line.kind === 'roll') return rollDice(sitting, line, secret);
  if (line.kind === 'problem' && /^[+-]?\d|^d[\d%]/i.test(typed)) refuse(line.problem);

  const roller = await rollerFor(sitting);
  if (!roller) refuse('Say who rolls, with the "character" option, or type dice such as 2d6+1.');
  const rollables = await rollablesOf(sitting, roller);
  const exact = rollables.find(({ label }) => sameName(label, typed));
  const near = rollables.find(({ label }) => nameContains(label, typed) || nameContains(typed, label));
  const chosen = exact ?? near;
  if (!chosen)
    refuse(`${roller.name} has no roll called ${typed} now. Pick one from the list, or use /play.`);
  return rollAction(sitting, chosen, exact !== undefined, secret);
}
