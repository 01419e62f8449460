import type { Choices } from '../forms/choices';
import type { Form } from '../forms/form';
import { type Offer, offer, type OfferSpec } from '../forms/offer';
import { SEEN_BY } from '../forms/people';
import type { Game } from '../game';
import { describe, entriesOf } from '../input/described';
import type { Command } from '../referee/command';
import { COMMON_REFUSALS, type Refusal } from '../rules/refusals';
import { findRequestable } from './catalog';
import { asIfInOptions, requestEntries, requestMake } from './making';
import type { Fields } from './request';
import { concealableIn, type Requestable } from './requestable';

// How a command's own form becomes a form that asks for it.

function sendAsRequest(form: Form, { name: mutation }: Command, asking: Fields): void {
  const set = Object.fromEntries(Object.entries(asking).filter(([, value]) => value !== null));
  form.sendAs({
    command: requestMake,
    wrap: (input) => ({ mutation, input, ...set }),
    unwrap: asIfInOptions,
  });
}

export const DEADLINE_HINT = 'Such as 10 minutes, or 2 days. Without one, the table waits.';

interface CallSpec<Given> extends Omit<OfferSpec<Given>, 'ask' | 'name'> {
  name: string;
  /** The characters who can be called, and those who are by default. */
  who: () => { choices: Choices<string>; default?: string[] };
  /** Asks for the GM's terms. Leave `characterId` alone. */
  ask: (form: Form<Given>, characterIds: string[]) => void;
}

/** A GM's action that asks players for a command. */
export function callFor<Given>(
  asked: Requestable<Given>,
  { who, ask, ...spec }: NoInfer<CallSpec<Given>>,
): Offer {
  const { command } = asked;
  return {
    ...offer(command, spec),
    by: 'GM',
    ask(form) {
      const about = (key: string) => ({ decides: [`request.${key}`] });
      const characterIds = form.aside('characterIds', requestEntries.characterIds, {
        ...who(),
        min: 1,
        ifNone: 'No player has a character who can answer.',
        ...about('characterIds'),
      });
      ask(form as Form<Given>, characterIds ?? []);
      const entries = entriesOf(command.input);
      const isSet = (key: string) => {
        const [value, shape] = [form.input[key], entries[key]];
        return value != null && !!shape && value !== describe(shape).fallback;
      };
      const concealTerms =
        concealableIn(asked).some(isSet) &&
        form.aside('request.concealTerms', requestEntries.concealTerms, {
          hint: 'The players are not told what you set.',
        });
      const text = form.aside('request.text', requestEntries.text, {
        label: 'What is happening',
        seenBy: 'Everyone, or for a secret roll only the players who are asked',
        ...about('text'),
      });
      const deadline = form.aside('request.deadline', requestEntries.deadline, {
        hint: `${DEADLINE_HINT} When it passes, the dice are rolled for whoever has not answered.`,
        ...about('deadline'),
      });
      sendAsRequest(form, command, { characterIds, concealTerms, text, deadline });
    },
  };
}

/** When a player's answers come to something that is the GM's to allow, the form offers to ask. */
export const askInstead =
  (game: Game, { command }: Offer) =>
  (form: Form, refusals: Refusal[]) => {
    const { code } = COMMON_REFUSALS.ASK_THE_GM;
    const reasons = refusals.filter((refusal) => refusal.code === code);
    if (reasons.length === 0 || !findRequestable(game, command.name)) return;
    const hint = reasons.map(({ message }) => message).join(' ');
    if (!form.flag('request', 'Ask the GM', { default: true, hint, decides: [code] })) return;
    const text = form.aside('request.text', requestEntries.text, {
      label: 'A word to the GM',
      seenBy: SEEN_BY.gm,
      decides: ['request.text'],
    });
    form.submitAs('Ask the GM');
    sendAsRequest(form, command, { text });
  };
