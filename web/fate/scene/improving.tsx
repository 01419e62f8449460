import { FacesField, facesOf } from '../../log/roll-fields';
import { ActionButton, Button } from '../../ui/button';
import { More } from '../../ui/card';
import { Checkbox, ChooseOne } from '../../ui/choices';
import { useForm } from '../../ui/form';
import { Problems } from '../../ui/problems';
import { type OfCharacter, openActions } from '../sheet/character';
import { Boxes, FatePoints } from '../sheet/marks';

const EFFECTS = { TURN_DIE: 'Turn the worst die to +', REROLL: 'Roll all four again' };

function Invoking({ character }: OfCharacter) {
  const form = useForm(`invoke:${character.id}`, { aspect: '', secretly: false, faces: '' });
  const offers = openActions(character, 'fateAspectInvoke').map(({ input }) => input);
  const usable = character.condition.aspectBoxes.filter(({ key }) =>
    offers.some(({ aspect }) => aspect === key),
  );
  if (usable.length === 0) return null;
  const chosen = offers.filter(({ aspect }) => aspect === form.values.aspect);
  const mustHide = chosen.some(({ secretly }) => secretly);
  const invoke = (offer: (typeof offers)[number]) =>
    form.send('fateAspectInvoke', {
      ...offer,
      secretly: mustHide || form.values.secretly,
      faces: offer.effect === 'REROLL' ? facesOf(form.values.faces) : undefined,
    });
  return (
    <More label="Invoke an aspect">
      <div class="invoking">
        <ChooseOne
          field={form.field('aspect')}
          label="Which one helps here"
          options={usable.map(({ key, title, boxes, ticked }) => ({
            value: key,
            label: title,
            detail: <Boxes label="Boxes" count={boxes} ticked={ticked} />,
          }))}
        />
      </div>
      {chosen.length > 0 && (
        <>
          {mustHide ? (
            <p class="hint">The table will see the dice change, but not why.</p>
          ) : (
            <Checkbox field={form.field('secretly')} label="Keep from the table which it was" />
          )}
          <FacesField field={form.field('faces')} />
          <div class="row">
            {chosen.map((offer) => (
              <Button key={offer.effect} busy={form.busy} onClick={() => invoke(offer)}>
                {EFFECTS[offer.effect]}
              </Button>
            ))}
          </div>
        </>
      )}
      <Problems {...form} problems={form.unplaced()} />
    </More>
  );
}

/** What a character can do about their own dice. */
export function Improving({ character }: OfCharacter) {
  const [stand] = openActions(character, 'fateCheckAccept');
  const point = openActions(character, 'fatePointSpend').find(({ input }) => !input.allyId);
  if (!stand) return null;
  return (
    <div class="stack" role="group" aria-label={`${character.name}’s roll`}>
      <div class="row">
        <ActionButton look="primary" action={stand}>
          {stand.label}
        </ActionButton>
        {point && <ActionButton action={point}>{point.label}</ActionButton>}
        <FatePoints count={character.fatePoints} />
      </div>
      <Invoking character={character} />
    </div>
  );
}

/** What a character can do for someone else's. */
export function Helping({ character, allyIds }: OfCharacter & { allyIds: string[] }) {
  const offers = openActions(character, 'fatePointSpend').filter(({ input }) =>
    allyIds.includes(input.allyId ?? ''),
  );
  return (
    <div class="row">
      {offers.map((offer) => (
        <ActionButton key={offer.input.allyId} action={offer}>
          {offer.label}
        </ActionButton>
      ))}
    </div>
  );
}
