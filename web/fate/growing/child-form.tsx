import { useTable } from '../../table/table';
import { Stepper } from '../../ui/choices';
import { optionsOf, Select, TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { signed } from '../../ui/text';
import { useCatalog } from '../catalog';

export function ChildForm() {
  const { isGm, seats } = useTable();
  const { ages } = useCatalog();
  const form = useForm('new-child', { name: '', age: 12, ownerId: '' });
  const { name, age, ownerId } = form.values;
  const meaning = ages.find((one) => one.age === age);
  return (
    <Form
      form={form}
      submit="Join the family"
      onSubmit={() => form.send('fateCharacterCreate', { name, age, ownerId: ownerId || undefined })}
    >
      <TextField field={form.field('name')} label="Name" required />
      <Stepper
        field={form.field('age')}
        label="Age in 1939"
        min={ages[0]?.age}
        max={ages.at(-1)?.age}
        hint={
          meaning &&
          `Born in ${meaning.birthYear}, in phase ${meaning.birthPhase}. Rolls at ${signed(meaning.ageSteps)} where age matters. An older child has more phases to grow in.`
        }
      />
      {isGm && (
        <Select
          field={form.field('ownerId')}
          label="Played by"
          options={optionsOf(seats.filter(({ role }) => role !== 'SPECTATOR'))}
        />
      )}
    </Form>
  );
}
