import type { InputOf } from 'rulekeeper/client';
import { Pips } from '../../ui/card';
import { ChooseOne, Stepper } from '../../ui/choices';
import { type Field, TextField } from '../../ui/fields';
import { optional, plural, words } from '../../ui/text';
import { useCatalog } from '../catalog';
import { type Named, namesIn, Rows, rowsOf } from '../rows';
import type { OfCharacter } from '../sheet/character';
import { PARENTS, type Plan } from '../terms';

// What Potential buys: in a plan, a standing order or an advancement.

const OUTSIDER = 'outsider';

type Training = NonNullable<InputOf<'fatePlanSubmit'>['training']>;

export function planValues(plan?: Plan | null) {
  const training = plan?.training;
  return {
    skillPurchases: plan?.skillPurchases ?? 0,
    aspects: rowsOf(plan?.aspects ?? []),
    /** A parent, a sibling's id, the outsider, or blank. */
    training: training ? (training.parent ?? training.sibling?.id ?? OUTSIDER) : '',
    trainer: training?.trainer ?? '',
    activity: plan?.activity ?? '',
  };
}

type Values = ReturnType<typeof planValues>;

function trainingOf({ training, trainer }: Values): Training | undefined {
  const parent = PARENTS.find(({ value }) => value === training)?.value;
  if (parent) return { parent };
  if (training === OUTSIDER) return { trainer };
  return training ? { siblingId: training } : undefined;
}

export const planInput = (values: Values) => ({
  skillPurchases: values.skillPurchases,
  aspects: namesIn(values.aspects),
  training: trainingOf(values),
  activity: optional(values.activity),
});

export function PotentialLeft({ character, values }: OfCharacter & { values: Values }) {
  const potential = character.potential ?? 0;
  const left = potential - values.skillPurchases - namesIn(values.aspects).length - (values.training ? 1 : 0);
  return (
    <p class={left < 0 ? 'purse bad' : 'purse'} role="status">
      {potential <= 12 && <Pips label="Potential left" value={left} max={potential} />}
      <b>
        {left < 0
          ? `${-left} more than the ${potential} Potential in hand`
          : `${left} of ${potential} Potential left`}
      </b>
      <span class="hint">Each choice costs 1. The rest is kept.</span>
    </p>
  );
}

export function SkillPurchases({ field, max }: { field: Field<number>; max?: number }) {
  const { pointsPerPurchase } = useCatalog();
  const show = (count: number) => plural(count * pointsPerPurchase, 'point');
  return (
    <div class="worded">
      <Stepper
        field={field}
        label="Skills"
        hint="A point lifts a skill one rung."
        min={0}
        max={max}
        show={show}
      />
    </div>
  );
}

export function AspectPurchases({
  field,
  character,
  bringsPoints = true,
}: OfCharacter & { field: Field<Named[]>; bringsPoints?: boolean }) {
  const { pointsPerAspect } = useCatalog();
  const held = character.aspects.filter(({ kind }) => kind === 'PERSONAL').map(({ name }) => name);
  const points = bringsPoints ? ` Each level comes with ${plural(pointsPerAspect, 'skill point')}.` : '';
  return (
    <Rows
      field={field}
      label="Aspects"
      noun="aspect"
      blank={{ name: '' }}
      hint={`What they are like: Bookworm, Daredevil, Tell-tale.${points}`}
    >
      {(part) => <TextField field={part('name')} label="Aspect" suggestions={held} />}
    </Rows>
  );
}

interface TrainingProps {
  field: Field<string>;
  trainer: Field<string>;
  /** Whom the server offers. */
  offers: Training[];
  siblings?: readonly { id: string; name: string }[];
}

export function TrainingFields({ field, trainer, offers, siblings = [] }: TrainingProps) {
  const { pointsFromTraining } = useCatalog();
  const options = offers.map(({ parent, siblingId }) =>
    parent
      ? { value: parent, label: words(parent) }
      : {
          value: siblingId ?? OUTSIDER,
          label: siblings.find(({ id }) => id === siblingId)?.name ?? 'An outsider',
        },
  );
  const contested = offers.some(({ parent }) => parent) ? ' If two want the same parent, they bid.' : '';
  return (
    <>
      <ChooseOne
        field={field}
        label="Training"
        options={[{ value: '', label: 'Nobody' }, ...options]}
        hint={`${pointsFromTraining} skill points and a bond, but the teacher places some of them.${contested}`}
      />
      {field.value === OUTSIDER && (
        <TextField field={trainer} label="The trainer" placeholder="Nanny, the vicar…" required />
      )}
    </>
  );
}

export function ActivityField({ field }: { field: Field<string> }) {
  return (
    <TextField
      field={field}
      label="A pursuit"
      placeholder="Scouts, the choir…"
      hint="Free. Children who share one become rivals or allies."
    />
  );
}
