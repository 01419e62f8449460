import { useTable } from '../../table/table';
import { Checkbox, ChooseOne, Stepper } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { optionsOf, Select, TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { signed } from '../../ui/text';
import { PARENTS } from '../terms';

const useChildren = () => useTable().cast.filter(({ npc }) => !npc);

const CONNECTION = {
  characterId: '',
  parent: 'MUMMY' as (typeof PARENTS)[number]['value'],
  change: -1,
  reason: '',
};

function ConnectionForm() {
  const form = useForm('connection', CONNECTION);
  return (
    <Form form={form} submit="Change it" onSubmit={() => form.send('fateConnectionAdjust', form.values)}>
      <Select field={form.field('characterId')} label="Child" options={optionsOf(useChildren())} />
      <ChooseOne field={form.field('parent')} label="Parent" options={PARENTS} />
      <Stepper field={form.field('change')} label="Connection" show={signed} />
      <TextField field={form.field('reason')} label="Why" hint="The whole table reads it." required />
    </Form>
  );
}

const showTie = (change: number) =>
  change === 0 ? 'No change' : `${Math.abs(change)} ${change > 0 ? 'Alliance' : 'Rivalry'}`;

function TieForm() {
  const children = useChildren();
  const form = useForm('tie', {
    characterId: '',
    towardId: '',
    change: 1,
    mutual: false,
    secret: false,
    reason: '',
  });
  return (
    <Form form={form} submit="Change it" onSubmit={() => form.send('fateTieAdjust', form.values)}>
      <div class="row">
        <Select field={form.field('characterId')} label="Child" options={optionsOf(children)} />
        <Select
          field={form.field('towardId')}
          label="Toward"
          options={optionsOf(children.filter(({ id }) => id !== form.values.characterId))}
        />
      </div>
      <Stepper field={form.field('change')} label="Gains" show={showTie} />
      <Checkbox field={form.field('mutual')} label="It goes both ways" />
      <Checkbox
        field={form.field('secret')}
        label="In secret"
        hint="Only the player of the child who feels it is told."
      />
      <TextField field={form.field('reason')} label="Why" required />
    </Form>
  );
}

export function ConnectionButton() {
  return (
    <DialogButton id="connection" label="Change a Connection">
      <ConnectionForm />
    </DialogButton>
  );
}

export function TieButton() {
  return (
    <DialogButton id="tie" label="Change a tie">
      <TieForm />
    </DialogButton>
  );
}
