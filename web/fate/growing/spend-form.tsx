import { ChooseOne } from '../../ui/choices';
import { Form, useForm } from '../../ui/form';
import { Placing } from '../pyramid/placing';
import { describeRaises, type Stance, STANCES } from '../terms';
import type { Budget } from './generation';

interface Props {
  phase: number;
  budget: Budget;
}

export function SentBack({ note }: { note: string | null }) {
  return note && <p class="teachers-note">Sent back by the GM: “{note}”</p>;
}

/** The points that the GM or a teaching sibling places. */
export function DirectForm({ phase, budget }: Props) {
  const characterId = budget.character.id;
  const form = useForm(`direct:${characterId}`, { raises: budget.directedRaises ?? [] }, { occasion: phase });
  return (
    <Form
      form={form}
      submit="Set the lessons"
      onSubmit={() => form.send('fateSkillsDirect', { characterId, phase, ...form.values })}
    >
      {budget.director && <SentBack note={budget.note} />}
      <Placing field={form.field('raises')} whose={{ characterId, directing: true }} />
    </Form>
  );
}

export function SpendForm({ phase, budget }: Props) {
  const { character, companions, directedRaises, director } = budget;
  const characterId = character.id;
  const chosen: Partial<Record<string, Stance>> = Object.fromEntries(
    budget.stances.map(({ toward, stance }) => [toward.id, stance]),
  );
  const form = useForm(
    `spend:${characterId}`,
    { raises: budget.raises ?? [], stances: chosen },
    { occasion: phase },
  );
  const { raises, stances } = form.values;
  const stanceTo = (id: string) => stances[id] ?? 'RIVALRY';
  const seal = () =>
    form.send('fateSkillsSpend', {
      characterId,
      phase,
      raises,
      stances: companions.map(({ id }) => ({ towardId: id, stance: stanceTo(id) })),
    });
  return (
    <Form form={form} submit="Hand it in" onSubmit={seal}>
      <SentBack note={budget.note} />
      {!!directedRaises?.length && (
        <p>
          {director?.name ?? 'The GM'} chose: {describeRaises(directedRaises)}
        </p>
      )}
      <Placing field={form.field('raises')} whose={{ characterId, directing: false }} />
      {companions.map(({ id, name }) => (
        <ChooseOne
          key={id}
          label={`Thrown together with ${name}`}
          options={STANCES}
          field={{
            value: stanceTo(id),
            set: (stance) => form.set({ stances: { ...stances, [id]: stance } }),
          }}
        />
      ))}
    </Form>
  );
}
