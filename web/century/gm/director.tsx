import type { InputOf } from 'rulekeeper/client';
import { useTable } from '../../table/table';
import { Card } from '../../ui/card';
import { ChooseMany, ChooseOne, Stepper } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { NumberField, optionsOf } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { NewNpcButton } from '../making/new-characters';
import type { Scene } from '../scene';
import { ChaseForm, MusterForm } from './muster';
import { PreparedFights } from './prepared';

const SPANS = [
  { value: 1, label: 'Minutes' },
  { value: 60, label: 'Hours' },
  { value: 1_440, label: 'Days' },
];

function TimeForm() {
  const form = useForm('time', { count: '5', span: 1 });
  const minutes = Math.round(Number(form.values.count) * form.values.span);
  return (
    <Form form={form} submit="Let it pass" onSubmit={() => form.send('centuryClockAdvance', { minutes })}>
      <NumberField field={form.field('count', 'minutes')} label="How many" min={1} required />
      <ChooseOne field={form.field('span')} label="Of" options={SPANS} />
    </Form>
  );
}

function SleepForm() {
  const { cast } = useTable();
  const form = useForm('sleep', {
    hours: 8,
    characterIds: cast.filter(({ npc }) => !npc).map(({ id }) => id),
  });
  const { hours, characterIds } = form.values;
  return (
    <Form
      form={form}
      submit="Lights out"
      onSubmit={() => form.send('centurySleepTake', { characterIds, minutes: hours * 60 })}
    >
      <ChooseMany
        field={form.field('characterIds')}
        label="Who sleeps, and heals"
        options={optionsOf(cast)}
      />
      <Stepper field={form.field('hours', 'minutes')} label="Hours" min={1} />
    </Form>
  );
}

function EraForm({ eras }: { eras: Scene['centuryCampaignCatalog']['eras'] }) {
  const form = useForm('era', { era: '' as InputOf<'centuryEraBegin'>['era'] | '' });
  const { era } = form.values;
  return (
    <Form
      form={form}
      submit="Turn the years"
      disabled={!era}
      onSubmit={() => era && form.send('centuryEraBegin', { era })}
    >
      <ChooseOne
        field={form.field('era')}
        label="Era"
        options={eras.map(({ key, name, fromYear, toYear }) => ({
          value: key,
          label: name,
          detail: `${fromYear}–${toYear}`,
        }))}
      />
    </Form>
  );
}

/** What the GM can set going. */
export function Director({ scene }: { scene: Scene }) {
  const { eras } = scene.centuryCampaignCatalog;
  const later = eras.slice(eras.findIndex(({ key }) => key === scene.centuryClock.era) + 1);
  return (
    <Card tone="gm" title="Set the scene">
      <div class="row">
        <NewNpcButton />
        <DialogButton id="new-fight" label="Fight" title="A fight">
          <MusterForm />
        </DialogButton>
        <DialogButton id="new-chase" label="Chase" title="A chase">
          <ChaseForm />
        </DialogButton>
        <DialogButton id="time" label="Pass time">
          <TimeForm />
        </DialogButton>
        <DialogButton id="sleep" label="Sleep">
          <SleepForm />
        </DialogButton>
        {later.length > 0 && (
          <DialogButton id="era" label="Next era">
            <EraForm eras={later} />
          </DialogButton>
        )}
      </div>
      <PreparedFights />
    </Card>
  );
}
