import { useTable } from '../../table/table';
import { ChooseMany } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { type Option, optionsOf } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';

function Fields({ options }: { options: Option<string>[] }) {
  const form = useForm('retire-npcs', { characterIds: [] as string[] });
  const { characterIds } = form.values;
  return (
    <Form
      form={form}
      submit="Retire them"
      disabled={characterIds.length === 0}
      onSubmit={() => form.send('fateNpcsRetire', { characterIds })}
    >
      <ChooseMany
        field={form.field('characterIds')}
        label="Who leaves play"
        hint="You can bring them back, under Sheets."
        options={options}
      />
    </Form>
  );
}

/** Clears away a gang at once. */
export function RetireNpcsButton() {
  const npcs = useTable().cast.filter(({ npc }) => npc);
  if (npcs.length === 0) return null;
  return (
    <DialogButton id="retire-npcs" label="Retire NPCs">
      <Fields options={optionsOf(npcs)} />
    </DialogButton>
  );
}
