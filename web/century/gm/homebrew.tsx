import type { InputOf } from 'rulekeeper/client';
import { CommandButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { ChooseMany } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { NumberField, TextArea, TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { optional } from '../../ui/text';
import { type Catalog, useCatalog } from '../catalog';
import { centsOf, keyOptions } from '../terms';

type CombatKnack = NonNullable<InputOf<'centuryKnackTeach'>['combatKnack']>;

const COMBAT_KNACKS = keyOptions<CombatKnack>(['MELEE', 'RANGED', 'INSULTS']);

const splitList = (text: string) => text.split(',').flatMap((part) => optional(part) ?? []);

function TypeForm({ catalog }: { catalog: Catalog }) {
  const form = useForm(
    'new-type',
    {
      name: '',
      description: '',
      knacks: '',
      combatKnacks: [] as CombatKnack[],
      cash: '',
      items: '',
    },
    { prose: ['description'] },
  );
  const { name, description, knacks, combatKnacks, cash, items } = form.values;
  const kit = { cashCents: centsOf(cash), items: splitList(items).map((item) => ({ name: item })) };
  const define = () =>
    form.send('centuryTypeDefine', {
      name,
      description: optional(description),
      knacks: splitList(knacks),
      combatKnacks,
      kits: [kit],
    });
  return (
    <Form form={form} submit="Add the type" onSubmit={define}>
      <TextField
        field={form.field('name')}
        label="Name"
        hint="One that a later era names, or your own."
        suggestions={catalog.namedTypes.map((type) => type.name)}
        required
      />
      <TextArea field={form.field('description')} label="Who they are" rows={2} />
      <TextField field={form.field('knacks')} label="Knacks" hint="With commas between." />
      <ChooseMany field={form.field('combatKnacks')} label="In a fight, good at" options={COMBAT_KNACKS} />
      <NumberField field={form.field('cash', 'cashCents')} label="Starting dollars" step={0.01} min={0} />
      <TextField field={form.field('items')} label="Belongings" hint="With commas between." />
    </Form>
  );
}

function TierForm() {
  const form = useForm('new-tier', { name: '', failure: '', partial: '', success: '' });
  const { name, failure, partial, success } = form.values;
  const define = () =>
    form.send('centuryTierDefine', {
      name,
      failureCents: centsOf(failure),
      partialCents: centsOf(partial),
      successCents: centsOf(success),
    });
  const money = { step: 0.01, min: 0, required: true };
  return (
    <Form form={form} submit="Add the price" onSubmit={define}>
      <TextField field={form.field('name')} label="What it buys" placeholder="A used car" required />
      <NumberField field={form.field('failure', 'failureCents')} label="Dollars on a failure" {...money} />
      <NumberField field={form.field('partial', 'partialCents')} label="On a partial success" {...money} />
      <NumberField field={form.field('success', 'successCents')} label="On a success" {...money} />
    </Form>
  );
}

/** The campaign's own character types and price tiers. */
export function Homebrew() {
  const catalog = useCatalog();
  if (!catalog) return null;
  const own = [
    ...catalog.characterTypes.map((type) => ({ ...type, remove: 'centuryTypeRemove' as const })),
    ...catalog.tiers.map((tier) => ({ ...tier, remove: 'centuryTierRemove' as const })),
  ].filter(({ homebrew }) => homebrew);
  return (
    <Card title="Your own types and prices">
      {own.length > 0 && (
        <ul class="lines">
          {own.map(({ key, name, remove }) => (
            <li key={remove + key}>
              <b class="grow">{name}</b>
              <CommandButton look="quiet" name={`Remove ${name}`} mutation={remove} input={{ key }}>
                Remove
              </CommandButton>
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <DialogButton id="new-type" label="New type">
          <TypeForm catalog={catalog} />
        </DialogButton>
        <DialogButton id="new-tier" label="New price">
          <TierForm />
        </DialogButton>
      </div>
    </Card>
  );
}
