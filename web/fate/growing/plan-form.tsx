import { Form, useForm } from '../../ui/form';
import { actionsOf, type OfCharacter, WithCharacter } from '../sheet/character';
import type { OfChild } from './generation';
import {
  ActivityField,
  AspectPurchases,
  planInput,
  planValues,
  PotentialLeft,
  SkillPurchases,
  TrainingFields,
} from './plan-fields';

function Fields({ generation: { phase, children }, child, character }: OfChild & OfCharacter) {
  const characterId = character.id;
  const form = useForm(`plan:${characterId}`, planValues(child.plan), { occasion: phase });
  const plans = actionsOf(character, 'fatePlanSubmit');
  const purchases = plans.filter(({ input }) => input.skillPurchases);
  const buysSkills = purchases.some(({ open }) => open);
  const trainers = plans.flatMap(({ open, input }) => (open ? (input.training ?? []) : []));
  return (
    <Form
      form={form}
      submit="Seal the plan"
      onSubmit={() => form.send('fatePlanSubmit', { characterId, phase, ...planInput(form.values) })}
    >
      <PotentialLeft character={character} values={form.values} />
      {buysSkills ? (
        <SkillPurchases field={form.field('skillPurchases')} max={character.potential ?? 0} />
      ) : (
        <p>{purchases[0]?.refusals[0]?.message}</p>
      )}
      {trainers.length > 0 && (
        <TrainingFields
          trainer={form.field('trainer')}
          field={form.field('training', 'parent')}
          offers={trainers}
          siblings={children.map((one) => one.character)}
        />
      )}
      <AspectPurchases field={form.field('aspects')} character={character} bringsPoints={buysSkills} />
      <ActivityField field={form.field('activity')} />
    </Form>
  );
}

export function PlanForm(props: OfChild) {
  return (
    <WithCharacter id={props.child.character.id}>
      {(character) => <Fields {...props} character={character} />}
    </WithCharacter>
  );
}
