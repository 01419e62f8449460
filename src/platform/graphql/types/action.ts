import { ID, Int } from 'type-graphql';
import type * as forms from '../../../kernel/forms/action';
import { fill } from '../../../kernel/forms/fill';
import { headingOf } from '../../../kernel/forms/offer';
import type { Showing } from '../../../kernel/queries/actions';
import { serverActions } from '../../campaigns/seats';
import { enumOf, field, object, optional } from '../decorators';
import { Refusal, Warning } from './rules';
import { Json } from './scalars';

const ActionFieldKind = enumOf<forms.FieldKind>(
  'ActionFieldKind',
  'What a field takes. Each also takes text as people type it, such as `2,50` or `++-0`, which the server reads.',
  {
    CHOICE: "One choice's `value`, or its label.",
    CHOICES: 'A list of those.',
    FLAG: 'True or false, or `yes` or `no`.',
    NUMBER: 'A whole number.',
    MONEY: 'A number is cents, and text is dollars: 250 and `2.50` are the same.',
    TEXT: 'One line.',
    LONG_TEXT: 'Any number of lines.',
    TIME: 'A time with its zone, or how long from now: `2 days`.',
    DICE: 'What real dice showed: a list of numbers, or `3 5`.',
  },
);

@object('One answer that a field offers.')
class ActionChoice implements forms.ActionChoice {
  @field(() => Json, 'What to answer with.')
  value!: forms.ChoiceValue;

  @field(() => String, 'What to show.')
  label!: string;

  @optional(() => String, 'What it means or costs, or its odds.')
  detail!: string | null;
}

@object('One question of a form.')
class ActionField implements forms.ActionField {
  @field(() => String, 'Its key in `answers`.')
  name!: string;

  @field(() => String, 'The question, in a word or two.')
  label!: string;

  @optional(() => String, 'What someone who has not read the rules needs to know.')
  hint!: string | null;

  @field(() => ActionFieldKind, 'What it takes.')
  kind!: forms.FieldKind;

  @field(() => Boolean, 'Whether the form waits for it to have a value.')
  required!: boolean;

  @field(() => Boolean, 'True if few need it, so that it may be folded away.')
  advanced!: boolean;

  @optional(
    () => Json,
    'Your answer as it was read, or else the default. A bad answer comes back as you sent it.',
  )
  value!: unknown;

  @field(
    () => [ActionChoice],
    'What is legal after the earlier answers, or for TEXT, suggestions. At most 200: a longer list gains a field before it, named `<name>.find`, which narrows it.',
  )
  choices!: ActionChoice[];

  @optional(() => Int, 'The least: a number, cents, or how many are chosen.')
  min!: number | null;

  @optional(() => Int, 'The most: a number, cents, how many are chosen, or the length of a text.')
  max!: number | null;

  @optional(() => String, 'Who will read what is typed here.')
  seenBy!: string | null;

  @field(() => [Refusal], 'What is wrong with its value. A required field that is merely empty has none.')
  refusals!: Refusal[];
}

@object('Something that you can do, as a form that the rules write. Answer it with the query `action`.')
export class Action {
  @field(
    () => String,
    'Names the action on this occasion, in at most 64 characters. A declaration has a new key each round.',
  )
  key!: string;

  @field(
    () => String,
    "Names the action on every occasion, for a client that draws it by hand. Usually its mutation's name.",
  )
  name!: string;

  @field(() => String, 'Text for a button.')
  label!: string;

  @field(() => String, 'A heading to file it under, such as Money.')
  group!: string;

  @optional(() => String, 'What it does, for someone who has not read the rules.')
  hint!: string | null;

  @optional(() => ID, "Whose action it is. Null if it is the campaign's.")
  characterId!: string | null;

  @optional(() => ID, 'The fight, check, request or other thing that it belongs to.')
  subjectId!: string | null;

  @field(() => [ActionField], 'What to ask now. An answer may add, drop or narrow the fields after it.')
  fields!: ActionField[];

  @optional(() => String, 'What the answers so far would lead to, such as the odds or the cost.')
  outlook!: string | null;

  @field(() => String, 'Text for the button that sends it.')
  submitLabel!: string;

  @optional(() => String, 'A question to put before sending, if you could not take the action back.')
  confirm!: string | null;

  @field(() => String, 'The mutation to send. It can change with the answers.')
  mutation!: string;

  @field(() => Json, "The mutation's `input`, made of the answers and the defaults.")
  input!: Record<string, unknown>;

  @field(() => Json, "What the answers add to the mutation's `options`: a caption, if one was typed.")
  options!: { caption?: string };

  @field(() => Boolean, 'Whether any answers could make it ready.')
  open!: boolean;

  @field(() => Boolean, 'Whether `input` would be accepted as it stands.')
  ready!: boolean;

  @field(
    () => Boolean,
    'True if only warnings keep it from being ready. Send it with `strict: false` to go ahead.',
  )
  onlyWarned!: boolean;

  @field(
    () => [Refusal],
    'Why it is closed, or why these answers would be refused. Those about a field are on that field too.',
  )
  refusals!: Refusal[];

  @field(() => [Warning], 'What looks like a slip in these answers.')
  warnings!: Warning[];
}

const HEADING = new Set(['__typename', 'key', 'name', 'label', 'group', 'hint', 'characterId', 'subjectId']);

/** Works out only as much of each action as the query selects. */
export function showingOf(selected: string[]): Showing<forms.Action> {
  const detailed = selected.includes('fields') || selected.includes('outlook');
  const headingsOnly = selected.every((name) => HEADING.has(name));
  return {
    hostActions: serverActions,
    show: (offered, desk, answers) =>
      headingsOnly ? (headingOf(offered) as forms.Action) : fill(offered, desk, answers, detailed),
  };
}
