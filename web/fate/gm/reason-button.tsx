import type { ComponentChildren } from 'preact';
import type { InputOf } from 'rulekeeper/client';
import { DialogButton } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';

type Mutation = 'fatePlanReopen' | 'fatePlanningReopen' | 'fateCharacterWithdraw';

interface Props {
  label: string;
  mutation: Mutation;
  characterId?: string;
  /** What will happen. */
  children: ComponentChildren;
}

function Fields({ label, mutation, characterId, children }: Props) {
  const form = useForm(`${mutation}:${characterId}`, { reason: '' });
  const input: InputOf<Mutation> = { characterId, ...form.values };
  return (
    <Form form={form} submit={label} onSubmit={() => form.send(mutation, input)}>
      <p>{children}</p>
      <TextField field={form.field('reason')} label="Why" hint="The whole table reads it." required />
    </Form>
  );
}

/** For a step that the GM has to explain to the table. */
export function ReasonButton(props: Props) {
  return (
    <DialogButton id={`${props.mutation}:${props.characterId}`} label={props.label}>
      <Fields {...props} />
    </DialogButton>
  );
}
