import type { Form } from '../forms/form';
import { describe, entriesOf } from '../input/described';
import type { Command } from '../referee/command';
import type { Picture } from '../secrets/picture';
import { type Fields, isBlind } from './request';

interface RequestableSpec<Given> {
  /**
   * What is asked for, to follow "asks Rex to" or "Rex asks to": `roll Insightful at -1`. It is given only the
   * fields, and the picture, that all who know of the request may read.
   */
  deed?(input: Partial<Given>, picture: Picture): string;
  /** What the player may set when the GM asks. By default, real dice. The GM may set anything. */
  playersChoice?: readonly (keyof Given & string)[];
  /** What `concealTerms` keeps from the player. By default, the fields that are the GM's only, and any modifier or difficulty. */
  concealable?: readonly (keyof Given & string)[];
  /** What the player never reads of a call, such as a masked opponent's `opponent.skill`. The picture is theirs. */
  unseen?(input: Partial<Given>, picture: Picture): readonly string[];
  /** Writes the form on which it is accepted. Each question starts from the stored input. */
  ask?(form: Form<Given>, input: Partial<Given>, picture: Picture, termsConcealed: boolean): void;
}

/** How a command reads and bends as a request. One that has none can still be asked for, in plainer words. */
export interface Requestable<Given = unknown> extends RequestableSpec<Fields> {
  command: Command<Given>;
}

export const requestable = <Given>(command: Command<Given>, spec: NoInfer<RequestableSpec<Given>>) =>
  ({ command, ...spec }) as Requestable<Given>;

function fieldsWhere(
  { command }: Requestable,
  test: (field: ReturnType<typeof describe>) => boolean,
): string[] {
  return Object.entries(entriesOf(command.input)).flatMap(([key, shape]) =>
    test(describe(shape)) ? key : [],
  );
}

const diceIn = (asked: Requestable) => fieldsWhere(asked, ({ sort }) => sort.is === 'DICE');

/** Real dice would tell a player how a blind roll fell, so they neither give nor read them. */
export const unseenDiceIn = (asked: Requestable, input: Fields): string[] =>
  isBlind(input) ? diceIn(asked) : [];

export const playersChoiceIn = (asked: Requestable, input: Fields): string[] =>
  (asked.playersChoice ?? diceIn(asked)).filter((key) => !unseenDiceIn(asked, input).includes(key));

export const concealableIn = (asked: Requestable): readonly string[] =>
  asked.concealable ?? [...fieldsWhere(asked, ({ only }) => only === 'GM'), 'modifier', 'difficulty'];

/** With no better words, `centuryWindfallGrant` is a `windfall grant`. */
export function deedOf(asked: Requestable, input: Fields, picture: Picture): string {
  const [, ...words] = asked.command.name.split(/(?=[A-Z])/);
  return asked.deed?.(input, picture) ?? `go ahead with this ${words.join(' ').toLowerCase()}`;
}
