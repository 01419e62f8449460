import { CommandButton } from '../../ui/button';
import { ChooseOne, Stepper } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { useCatalog } from '../catalog';
import { namesIn, Rows, rowsOf } from '../rows';
import { actionsOf, type OfCharacter, WithCharacter } from '../sheet/character';
import { STANCES } from '../terms';
import type { OfChild } from './generation';
import {
  ActivityField,
  AspectPurchases,
  planInput,
  planValues,
  SkillPurchases,
  TrainingFields,
} from './plan-fields';

function Fields({ generation, child: { standingOrder: order }, character }: OfChild & OfCharacter) {
  const characterId = character.id;
  const skills = useCatalog().skills.map(({ name }) => name);
  const form = useForm(`order:${characterId}`, {
    ...planValues(order?.plan),
    bid: order?.bid ?? 1,
    hopes: rowsOf(order?.hopes),
    stance: order?.stance ?? 'RIVALRY',
  });
  const { bid, hopes, stance } = form.values;
  const bids = actionsOf(character, 'fateSlipSubmit').flatMap(({ input }) => input.bid ?? []);
  const save = () =>
    form.send('fateStandingOrderSet', {
      characterId,
      ...planInput(form.values),
      bid,
      stance,
      hopes: namesIn(hopes),
    });
  const drop = order && (
    <CommandButton mutation="fateStandingOrderClear" input={{ characterId }} onDone={form.reset}>
      Tear it up
    </CommandButton>
  );
  return (
    <Form form={form} submit="Leave the order" onSubmit={save} also={drop}>
      <p>
        If a deadline passes without you, {character.name} does as much of this as they can afford. Only you
        and the GM read it.
      </p>
      <SkillPurchases field={form.field('skillPurchases')} />
      <TrainingFields
        trainer={form.field('trainer')}
        field={form.field('training', 'siblingId')}
        offers={actionsOf(character, 'fatePlanSubmit').flatMap(({ input }) => input.training ?? [])}
        siblings={generation.children.map((one) => one.character)}
      />
      <AspectPurchases field={form.field('aspects')} character={character} />
      <ActivityField field={form.field('activity')} />
      <Rows
        field={form.field('hopes')}
        label="Skills to raise, dearest first"
        noun="skill"
        blank={{ name: '' }}
      >
        {(part) => <TextField field={part('name')} label="Skill" suggestions={skills} />}
      </Rows>
      <Stepper
        field={form.field('bid')}
        label="Bid in any contest"
        min={Math.min(...bids)}
        max={Math.max(...bids)}
      />
      <ChooseOne
        field={form.field('stance')}
        label="With those who share a trainer or a pursuit"
        options={STANCES}
      />
    </Form>
  );
}

export function StandingOrderButton(props: OfChild) {
  const {
    character: { id, name },
    standingOrder,
  } = props.child;
  return (
    <DialogButton
      id={`order:${id}`}
      look="quiet"
      label={standingOrder ? 'Change the standing order' : 'Leave a standing order'}
      title={`Standing order: ${name}`}
    >
      <WithCharacter id={id}>{(character) => <Fields {...props} character={character} />}</WithCharacter>
    </DialogButton>
  );
}
