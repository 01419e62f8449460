import { Checkbox, ChooseOne, Stepper } from '../../ui/choices';
import { type Field, optionsOf } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { Problems } from '../../ui/problems';
import { list, plural, words } from '../../ui/text';
import { type OfCharacter, openActions, WithCharacter } from '../sheet/character';
import { type Child, type Contest, contestOf, type OfChild } from './generation';

const othersIn = ({ sides }: Contest, { character }: Child) =>
  sides.map(({ contestant }) => contestant).filter(({ id }) => id !== character.id);

function giftTo({ sides }: Contest, { slip }: Child) {
  const given = slip?.gifts.find(({ to }) => sides.some(({ contestant }) => contestant.id === to.id));
  return { toId: given?.to.id ?? '', points: given?.points ?? 1, secret: given?.secret ?? false };
}

type Gift = ReturnType<typeof giftTo>;

function GiftFields({
  contest,
  child,
  field: { value: gift, set },
}: {
  contest: Contest;
  child: Child;
  field: Field<Gift>;
}) {
  const part = <Name extends keyof Gift>(name: Name): Field<Gift[Name]> => ({
    value: gift[name],
    set: (value) => set({ ...gift, [name]: value }),
  });
  return (
    <>
      <ChooseOne
        field={part('toId')}
        label={`Back someone for ${words(contest.parent)}`}
        options={[{ value: '', label: 'Nobody' }, ...optionsOf(othersIn(contest, child))]}
      />
      {gift.toId && (
        <>
          <Stepper
            field={part('points')}
            label="Points to give"
            hint="Win or lose, they do not come back."
            min={1}
            max={child.giftLimit ?? 0}
          />
          <Checkbox field={part('secret')} label="In secret" hint="Then only the GM ever learns of it." />
        </>
      )}
    </>
  );
}

function Fields({ generation, child, character }: OfChild & OfCharacter) {
  const { phase, contests } = generation;
  const characterId = character.id;
  const own = contestOf({ generation, child });
  const rivals = own ? othersIn(own, child) : [];
  const form = useForm<{ bid: number; gifts: Partial<Record<Contest['parent'], Gift>> }>(
    `slip:${characterId}`,
    {
      bid: child.slip?.bid ?? 1,
      gifts: {},
    },
    { occasion: phase },
  );
  const giftIn = (contest: Contest) => form.values.gifts[contest.parent] ?? giftTo(contest, child);
  const bids = new Set(openActions(character, 'fateSlipSubmit').flatMap(({ input }) => input.bid ?? []));
  const givesTo = child.giftLimit ? contests : [];
  const gifts = form.field('gifts');
  const seal = () =>
    form.send('fateSlipSubmit', {
      characterId,
      phase,
      bid: own && form.values.bid,
      gifts: givesTo.map(giftIn).filter(({ toId }) => toId),
    });
  const giving = givesTo.map((contest) => (
    <GiftFields
      key={contest.parent}
      contest={contest}
      child={child}
      field={{
        value: giftIn(contest),
        set: (gift) => gifts.set({ ...gifts.value, [contest.parent]: gift }),
      }}
    />
  ));
  return (
    <Form form={form} submit="Seal the slip" onSubmit={seal}>
      {rivals.length > 0 && (
        <p class="demand">
          So {rivals.length > 1 ? 'do' : 'does'} {list(rivals.map(({ name }) => name))}.
        </p>
      )}
      {own && (
        <div class="bids">
          <ChooseOne
            field={form.field('bid')}
            label={`Your bid for ${words(own.parent)}`}
            options={[...bids].map((value) => ({ value, label: String(value) }))}
            hint="The highest wins. But the more you bid, the more of your skills the GM chooses."
          />
        </div>
      )}
      <OpenGifts child={child} />
      {!own && (
        <p>
          {child.giftLimit
            ? `${character.name} has ${plural(child.giftLimit, 'skill point')} that could tip the balance.`
            : `${character.name} has no points to give.`}{' '}
          A blank slip looks like any other, so hand one in either way.
        </p>
      )}
      {own && givesTo.length > 0 ? (
        <details class="more" open={givesTo.some((contest) => giftIn(contest).toId) || undefined}>
          <summary>Give points away as well</summary>
          <div class="stack">{giving}</div>
        </details>
      ) : (
        giving
      )}
      <Problems problems={gifts.problems} />
    </Form>
  );
}

export function OpenGifts({ child: { openGifts } }: Pick<OfChild, 'child'>) {
  if (!openGifts?.length) return null;
  return (
    <p>Given openly so far: {list(openGifts.map(({ from, points }) => `${points} by ${from.name}`))}.</p>
  );
}

export function SlipForm(props: OfChild) {
  return (
    <WithCharacter id={props.child.character.id}>
      {(character) => <Fields {...props} character={character} />}
    </WithCharacter>
  );
}
