import { Checkbox } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';

interface Props {
  mutation: 'fateSpendingReturn' | 'fateAdvancementReturn';
  character: { id: string; name: string };
  /** Whether there are directed points, which could go back too. */
  directed: boolean;
}

function Fields({ mutation, character: { id: characterId }, directed }: Props) {
  const form = useForm(`send-back:${characterId}`, { note: '', directedToo: false });
  return (
    <Form
      form={form}
      submit="Send it back"
      onSubmit={() => form.send(mutation, { characterId, ...form.values })}
    >
      <TextField
        field={form.field('note')}
        label="What is wrong"
        hint="The rest of the table does not read this."
        required
      />
      {directed && <Checkbox field={form.field('directedToo')} label="The directed points too" />}
    </Form>
  );
}

export function SendBackButton(props: Props) {
  const { id, name } = props.character;
  return (
    <DialogButton id={`send-back:${id}`} label="Send back" title={`Send back ${name}’s points`}>
      <Fields {...props} />
    </DialogButton>
  );
}
