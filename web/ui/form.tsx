import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import type { InputOf, MutationName } from 'rulekeeper/client';
import type { Problem } from '../api/problems';
import { type Feedback, useCommand } from '../api/use-command';
import { Button, type ButtonLook } from './button';
import { CloseDialog, DialogButton, InDialog } from './dialog';
import { type DraftSettings, useDraft } from './draft';
import type { Field } from './fields';
import { Problems } from './problems';

interface FormSettings<Values> extends Omit<DraftSettings<Values>, 'standing'> {
  /** Keeps the dialog open after a success, as for showing a roll. */
  stayOpen?: boolean;
  /** Keeps what was typed after a success. */
  keepDraft?: boolean;
}

/**
 * A draft and the command that sends it. `id` names the form, and whatever it is about.
 *
 * Closing it discards its choices. A form with an `occasion` that stands on the page, such as a round's
 * declaration, cannot be closed: it keeps them through a look at another screen, while the occasion lasts.
 */
export function useForm<Values extends object>(
  id: string,
  initial: Values,
  { stayOpen, keepDraft, prose, occasion }: FormSettings<NoInfer<Values>> = {},
) {
  const standing = !useContext(InDialog) && occasion !== undefined;
  const draft = useDraft(id, initial, { prose, occasion, standing });
  const closeDialog = useContext(CloseDialog);
  const command = useCommand(
    () => {
      if (!keepDraft) draft.finish();
      if (!stayOpen) closeDialog();
    },
    `${id}:${standing ? occasion : ''}`,
  );
  const placed = new Set<Problem>();

  function set(changes: Partial<Values>): void {
    draft.set(changes);
    // "Go ahead" would send what was typed before this change.
    command.dismiss();
  }

  /** Binds a control to a value, and to the refusals of the input field of that name or of `inputName`. */
  function field<Name extends keyof Values & string>(
    name: Name,
    inputName: string = name,
  ): Field<Values[Name]> {
    const problems = command.goAhead ? [] : command.problems.filter((one) => one.field?.includes(inputName));
    for (const problem of problems) placed.add(problem);
    return {
      ...draft.field(name),
      set: (value) => set({ [name]: value } as unknown as Partial<Values>),
      problems,
    };
  }

  const unplaced = () => command.problems.filter((problem) => !placed.has(problem));
  return { ...command, ...draft, set, field, unplaced };
}

export type FormOf<Values extends object> = ReturnType<typeof useForm<Values>>;

interface Restorable {
  restored: boolean;
  reset: () => void;
}

/** Marks prose that was typed earlier and never sent. */
export function DraftNotice({ form: { restored, reset } }: { form: Partial<Restorable> }) {
  if (!restored) return null;
  return (
    <div class="row">
      <span class="hint grow">A draft that you did not send.</span>
      <Button look="quiet" onClick={() => reset?.()}>
        Discard the draft
      </Button>
    </div>
  );
}

interface FormProps {
  form: Feedback & Partial<Restorable> & { unplaced?: () => Problem[] };
  /** The words on its button. */
  submit: string;
  look?: ButtonLook['look'];
  disabled?: boolean;
  onSubmit: () => void;
  /** More buttons, beside that one. */
  also?: ComponentChildren;
  children?: ComponentChildren;
}

/** Drawn after the fields, so that it knows which problems they have shown. */
function OtherProblems({ form }: Pick<FormProps, 'form'>) {
  return <Problems {...form} problems={form.unplaced?.() ?? form.problems} />;
}

export function Form({ form, submit, look = 'primary', disabled, onSubmit, also, children }: FormProps) {
  const { unanswered } = form;
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
        // After a reload the fields are blank, and the form may have thought that there was nothing to send.
        unanswered?.retry();
      }}
    >
      <DraftNotice form={form} />
      {/* The button now sends the unanswered command, which the fields may no longer match. */}
      <fieldset
        class={unanswered ? undefined : 'stack'}
        style={{ border: 0 }}
        hidden={!!unanswered}
        disabled={!!unanswered}
      >
        {children}
      </fieldset>
      <OtherProblems form={form} />
      <div class="row submit">
        <Button look={look} busy={form.busy} disabled={disabled && !unanswered}>
          {submit}
        </Button>
        {!unanswered && also}
      </div>
    </form>
  );
}

interface ConfirmProps<Name extends MutationName> extends ButtonLook {
  label: string;
  mutation: Name;
  input: InputOf<Name>;
  /** What will happen. */
  children: ComponentChildren;
}

function Confirmation<Name extends MutationName>({ label, mutation, input, children }: ConfirmProps<Name>) {
  const command = useCommand(useContext(CloseDialog), JSON.stringify([mutation, input]));
  return (
    <Form form={command} submit={label} onSubmit={() => command.send(mutation, input)}>
      <p>{children}</p>
    </Form>
  );
}

/** A button for a command that should not be sent by a slip of the thumb. */
export function ConfirmButton<Name extends MutationName>(props: ConfirmProps<Name>) {
  const { label, mutation, input, look, name } = props;
  return (
    <DialogButton id={`${mutation}:${JSON.stringify(input)}`} label={label} look={look} name={name}>
      <Confirmation {...props} />
    </DialogButton>
  );
}
