import { ChooseMany, Stepper } from '../../ui/choices';
import { More } from '../../ui/card';
import { Select, TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { optional } from '../../ui/text';
import { useCatalog } from '../catalog';
import { FreeStats } from '../making/stat-fields';
import type { OfCharacter } from '../sheet/character';
import { keyOptions } from '../terms';

/** Corrects a sheet that was made wrong. */
export function AmendForm({ character }: OfCharacter) {
  const { id: characterId, stats, maxHealth, knacks, gender } = character;
  const catalog = useCatalog();
  const form = useForm(`amend:${characterId}`, {
    stats,
    maxHealth,
    knacks,
    gender: gender ?? '',
    type: '',
    reason: '',
  });
  const { values } = form;
  const allKnacks = [...new Set([...knacks, ...(catalog?.knacks.map(({ key }) => key) ?? [])])];
  const amend = () =>
    form.send('centuryCharacterAmend', {
      ...values,
      characterId,
      gender: optional(values.gender),
      type: optional(values.type),
      // A new type brings its own knacks, unless the GM has picked others.
      knacks: values.knacks === knacks ? undefined : values.knacks,
    });
  return (
    <Form form={form} submit="Amend the sheet" onSubmit={amend}>
      <FreeStats field={form.field('stats')} />
      <Stepper field={form.field('maxHealth')} label="Full health" min={1} />
      <More label="Type, gender and knacks">
        <Select
          field={form.field('type')}
          label="Type"
          blank="As it is"
          options={catalog?.characterTypes.map(({ key, name }) => ({ value: key, label: name })) ?? []}
        />
        <TextField field={form.field('gender')} label="Gender" />
        <ChooseMany field={form.field('knacks')} label="Knacks" options={keyOptions(allKnacks)} />
      </More>
      <TextField field={form.field('reason')} label="Why" hint="It goes in the log." required />
    </Form>
  );
}
