import { NpcVisibilityField, type Visibility } from '../../cast/standing';
import { More } from '../../ui/card';
import { Stepper } from '../../ui/choices';
import { Select, TextArea, TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { optional } from '../../ui/text';
import { useCatalog } from '../catalog';
import { traitsOf, WeaponField, type WeaponKind } from '../sheet/weapon';
import { FreeStats } from './stat-fields';

export function NpcForm() {
  const types = useCatalog()?.characterTypes ?? [];
  const form = useForm(
    'new-npc',
    {
      name: '',
      description: '',
      visibility: 'HIDDEN' as Visibility,
      count: 1,
      maxHealth: 3,
      type: '',
      stats: { forceful: 0, agile: 0, insightful: 0, charming: 0 },
      weaponName: '',
      weapon: 'none' as WeaponKind,
    },
    { prose: ['description'] },
  );
  const { weaponName, weapon, type, ...npc } = form.values;
  const traits = traitsOf(weapon);
  const create = () =>
    form.send('centuryNpcCreate', {
      ...npc,
      description: optional(npc.description),
      type: optional(type),
      weapon: traits && { ...traits, name: weaponName },
    });
  return (
    <Form form={form} submit="Add to the cast" onSubmit={create}>
      <TextField field={form.field('name')} label="Name" required />
      <NpcVisibilityField field={form.field('visibility')} />
      <div class="row">
        <Stepper field={form.field('count')} label="How many" min={1} />
        <Stepper field={form.field('maxHealth')} label="Health" min={1} />
      </div>
      <WeaponField field={form.field('weapon')} />
      {traits && <TextField field={form.field('weaponName', 'weapon')} label="The weapon" required />}
      <More label="Description, type and stats">
        <TextArea
          field={form.field('description')}
          label="Description"
          hint="Whoever meets them can read it."
          rows={2}
        />
        <Select
          field={form.field('type')}
          label="Type"
          blank="None"
          options={types.map(({ key, name }) => ({ value: key, label: name }))}
        />
        <FreeStats field={form.field('stats')} />
      </More>
    </Form>
  );
}
