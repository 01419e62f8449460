import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import type { InputOf, MutationName } from 'rulekeeper/client';
import type { Problem } from '../api/problems';
import { type Feedback, useCommand } from '../api/use-command';
import { useDraft } from '../table/memory';
import { Button, type ButtonLook } from './button';
import { CloseDialog, DialogButton } from './dialog';
import type { Field } from './fields';
import { Problems } from './problems';

interface FormSettings {
  /** Keeps the dialog open after a success, as for showing a roll. */
  stayOpen?: boolean;
  /** Keeps what was typed after a success. */
  keepDraft?: boolean;
}

/** A draft and the command that sends it. `id` names the draft, so it holds whatever the draft is about. */
export function useForm<Values extends object>(id: string, initial: Values, settings: FormSettings = {}) {
  const draft = useDraft(id, initial);
  const closeDialog = useContext(CloseDialog);
  const command = useCommand(() => {
    if (!settings.keepDraft) draft.reset();
    if (!settings.stayOpen) closeDialog();
  });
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
      value: draft.values[name],
      set: (value) => set({ [name]: value } as unknown as Partial<Values>),
      problems,
    };
  }

  const unplaced = () => command.problems.filter((problem) => !placed.has(problem));
  return { ...command, values: draft.values, set, reset: draft.reset, field, unplaced };
}

export type FormOf<Values extends object> = ReturnType<typeof useForm<Values>>;

interface FormProps {
  form: Feedback & { unplaced?: () => Problem[] };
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
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
      <OtherProblems form={form} />
      <div class="row submit">
        <Button look={look} busy={form.busy} disabled={disabled}>
          {submit}
        </Button>
        {also}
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
  const command = useCommand(useContext(CloseDialog));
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
