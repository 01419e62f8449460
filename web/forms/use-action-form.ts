import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Performed } from 'rulekeeper/client';
import type { CommandOptions } from '../api/commands';
import { describeFailure } from '../api/problems';
import { useSession } from '../api/session';
import { useCommand } from '../api/use-command';
import { useQuery } from '../api/use-query';
import {
  type Answers,
  FORM,
  type Form,
  type FormField,
  holdsSurprise,
  isProse,
  isSame,
  withoutLapsed,
} from './form';
import { useAnswers } from './use-answers';

export interface FormSettings<Result = Performed> {
  /** The answers that it starts with. */
  answers?: Answers;
  /** The fields that are not shown, since the button or the screen already says what they hold. */
  omit?: readonly string[];
  /** For a form that stands on the page for one occasion: its choices outlast a look at another screen. */
  keepsChoices?: boolean;
  /** A mutation to send in place of the plain one, for more of its payload. See `useCommand`'s `request`. */
  document?: object;
  /** The form for the starting answers, if it has been fetched already. */
  first?: Form;
  /** True while it is not on the screen, and so need not be kept up to date. */
  unseen?: boolean;
  onDone?: (result: Result) => void;
}

const CHANGED = 'The form has changed. Look it over, and press again.';
const TAPPED_KINDS = ['CHOICE', 'CHOICES', 'FLAG'];

export type ActionFormState = ReturnType<typeof useActionForm>;

/**
 * Fills in an action's form, and sends it. The server works the form out anew for each answer, and the command
 * is the `input` of the form that is on the screen.
 */
export function useActionForm<Result = Performed>(key: string, settings: FormSettings<Result> = {}) {
  const { answers: given = {}, omit = [], keepsChoices = false, document, first, unseen, onDone } = settings;
  const session = useSession();
  const id = `${key}:${JSON.stringify(given)}`;
  const draft = useAnswers(id, given, keepsChoices);
  const { answers } = draft;
  const command = useCommand(draft.reset, id);
  const live = useQuery(FORM, unseen ? null : { key, answers: draft.asked });
  const loaded = live.data ? live.data.action : first;
  /** Undefined until it has come, and null once its occasion has passed. */
  const form = loaded && loaded.key !== key ? undefined : loaded;
  const current = answers === draft.asked && (live.data ? live.current : isSame(answers, given));

  /** What the last press came to, short of sending. Any answer clears it. */
  const [pressed, setPressed] = useState<{ checking?: true; notice?: string; confirming?: string }>();
  const shownFields = form?.fields.filter(({ name }) => !omit.includes(name)) ?? [];

  useLayoutEffect(() => {
    const left = current ? withoutLapsed(answers, shownFields) : answers;
    if (left !== answers) draft.replace(left);
  });

  const defaults = useRef(new Map<string, unknown>()).current;
  for (const { name, value } of current ? shownFields : []) if (!(name in answers)) defaults.set(name, value);

  function touch(): void {
    setPressed(undefined);
    // "Go ahead" would send what was there before.
    command.dismiss();
  }

  function send({ mutation, input, options, onlyWarned }: Form): void {
    const whole = { ...(options as CommandOptions), strict: !onlyWarned };
    command.run({ mutation: document ?? mutation, input, options: whole }, { onDone });
  }

  async function submit(): Promise<void> {
    if (command.unanswered) return command.unanswered.retry({ onDone });
    if (!form || pressed?.checking) return;
    let latest: Form | null = form;
    if (!current) {
      // Asked by itself, so that the button waits for no refresh.
      setPressed({ checking: true });
      draft.askNow();
      try {
        latest = (await session.client.request(FORM, { key, answers })).action;
      } catch (error) {
        return setPressed({ notice: describeFailure(error) });
      }
      if (!latest || draft.latest() !== answers) return setPressed(undefined);
    }
    if (!latest.ready && !latest.onlyWarned) return setPressed({});
    if (holdsSurprise(latest, form, answers)) return setPressed({ notice: CHANGED });
    // With no fields, the question was all that the form showed.
    const asked = shownFields.length === 0 ? form.confirm : pressed?.confirming;
    if (latest.confirm !== null && latest.confirm !== asked)
      return setPressed({ confirming: latest.confirm });
    setPressed(undefined);
    send(latest);
  }

  return {
    form,
    error: live.error,
    /** The fields to draw. */
    fields: shownFields,
    /** False while the form on the screen is the one for earlier answers. */
    current,
    answers,
    command,
    pressed,
    restored: draft.restored,
    /** What has been typed, for someone whose form has lapsed under them. */
    prose: draft.prose,
    /** What a field's control should show. Text stays as it was typed. */
    valueOf: ({ name, kind, value }: FormField): unknown =>
      name in answers && !(current && TAPPED_KINDS.includes(kind)) ? answers[name] : value,
    /** What a field held before it was answered, if that is known. */
    defaultOf: ({ name }: FormField) => defaults.get(name),
    /** Gives answers by a tap. Null clears a field, and undefined puts its default back. */
    set(changes: Answers): void {
      touch();
      const merged = Object.entries({ ...draft.latest(), ...changes });
      draft.replace(Object.fromEntries(merged.filter(([, answer]) => answer !== undefined)));
    },
    type(field: FormField, text: string): void {
      touch();
      draft.type(field.name, text, isProse(field));
    },
    reset: (): void => {
      touch();
      draft.reset();
    },
    cancelPress: touch,
    submit: () => void submit(),
    /** Sends a form that asks nothing, with no second press. */
    send,
  };
}
