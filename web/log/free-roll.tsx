import { ChooseOne, Stepper } from '../ui/choices';
import type { Option } from '../ui/fields';
import { TextField } from '../ui/fields';
import { Form, useForm } from '../ui/form';
import { signed } from '../ui/text';
import { type RollVisibility, useResults, VisibilityField } from './roll-fields';

type Kind = 'D6' | 'D12' | 'FUDGE';

const KINDS: Option<Kind>[] = [
  { value: 'D6', label: 'Six-sided' },
  { value: 'D12', label: 'Twelve-sided' },
  { value: 'FUDGE', label: 'Fudge' },
];

/** A roll under no rule, such as one for the weather. */
export function FreeRoll() {
  const form = useForm(
    'free-roll',
    { kind: 'D6' as Kind, count: 2, modifier: 0, visibility: '' as RollVisibility, caption: '' },
    { stayOpen: true, keepDraft: true },
  );
  const { onDone, shown } = useResults();
  const { caption, visibility, ...dice } = form.values;
  const roll = () =>
    form.send('diceRoll', { ...dice, visibility: visibility || undefined }, { caption, onDone });
  return (
    <>
      <Form form={form} submit="Roll" onSubmit={roll}>
        <ChooseOne field={form.field('kind')} label="Dice" options={KINDS} />
        <div class="row">
          <Stepper field={form.field('count')} label="How many" min={1} />
          <Stepper field={form.field('modifier')} label="Modifier" show={signed} />
        </div>
        <TextField field={form.field('caption')} label="What for" placeholder="The weather" />
        <VisibilityField field={form.field('visibility')} />
      </Form>
      {shown}
    </>
  );
}
