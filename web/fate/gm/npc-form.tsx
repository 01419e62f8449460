import { NpcVisibilityField, type Visibility } from '../../cast/standing';
import { More } from '../../ui/card';
import { Checkbox, Stepper } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { NumberField, TextArea, TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { optional, optionalNumber } from '../../ui/text';
import { useCatalog } from '../catalog';
import { RankStepper } from '../rank-stepper';
import { filled, Rows } from '../rows';

const SKILL = { name: '', rank: 1 };
const ASPECT = { name: '', level: 1, secret: false };

const BLANK = {
  name: '',
  age: '',
  visibility: 'HIDDEN' as Visibility,
  description: '',
  skills: [SKILL],
  aspects: [] as (typeof ASPECT)[],
  fatePoints: 0,
  count: 1,
};

function NpcForm() {
  const standard = useCatalog().skills.map(({ name }) => name);
  const form = useForm('new-npc', BLANK, { prose: ['description'] });

  function create() {
    const { count, age, description, skills, aspects, ...rest } = form.values;
    const sheet = {
      ...rest,
      age: optionalNumber(age),
      description: optional(description),
      skills: filled(skills),
      aspects: filled(aspects),
    };
    if (count > 1) form.send('fateNpcsCreate', { ...sheet, count });
    else form.send('fateNpcCreate', sheet);
  }

  return (
    <Form form={form} submit="Make the NPC" onSubmit={create}>
      <div class="row">
        <TextField field={form.field('name')} label="Name" required />
        <NumberField field={form.field('age')} label="Age" placeholder="An adult" min={0} />
      </div>
      <NpcVisibilityField field={form.field('visibility')} />
      <Rows field={form.field('skills')} label="Skills" noun="skill" blank={SKILL}>
        {(part) => (
          <>
            <TextField field={part('name')} label="Skill" suggestions={standard} />
            <RankStepper field={part('rank')} label="Rank" />
          </>
        )}
      </Rows>
      <Rows field={form.field('aspects')} label="Aspects" noun="aspect" blank={ASPECT}>
        {(part) => (
          <>
            <TextField field={part('name')} label="Aspect" />
            <Stepper field={part('level')} label="Level" min={1} />
            <Checkbox field={part('secret')} label="Secret" />
          </>
        )}
      </Rows>
      <More label="A description, fate points or a gang">
        <TextArea field={form.field('description')} label="Description" hint="A mask shows this too." />
        <div class="row">
          <Stepper field={form.field('fatePoints')} label="Fate points" min={0} />
          <Stepper field={form.field('count')} label="How many" min={1} />
        </div>
      </More>
    </Form>
  );
}

export function NewNpcButton() {
  return (
    <DialogButton id="new-npc" label="New NPC">
      <NpcForm />
    </DialogButton>
  );
}
