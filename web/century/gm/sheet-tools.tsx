import type { InputOf } from 'rulekeeper/client';
import { CommandButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Checkbox, ChooseOne, Stepper } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { NumberField, TextField } from '../../ui/fields';
import { ConfirmButton, Form, useForm } from '../../ui/form';
import { signed } from '../../ui/text';
import { PathForm } from '../making/era';
import { type OfCharacter, openActions } from '../sheet/character';
import { traitsOf, WeaponField, type WeaponKind } from '../sheet/weapon';
import { centsOf } from '../terms';
import { AmendForm } from './amend-form';

function HealthForm({ character: { id: characterId } }: OfCharacter) {
  const form = useForm(`health:${characterId}`, { change: -1, reason: '' });
  return (
    <Form
      form={form}
      submit="Apply"
      onSubmit={() => form.send('centuryHealthAdjust', { characterId, ...form.values })}
    >
      <Stepper field={form.field('change')} label="Health" show={signed} />
      <TextField field={form.field('reason')} label="Why" required />
    </Form>
  );
}

function CashForm({ character: { id: characterId } }: OfCharacter) {
  const form = useForm(`cash:${characterId}`, { amount: '', reason: '' });
  const { amount, reason } = form.values;
  return (
    <Form
      form={form}
      submit="Apply"
      onSubmit={() => form.send('centuryCashAdjust', { characterId, cents: centsOf(amount), reason })}
    >
      <NumberField
        field={form.field('amount', 'cents')}
        label="Dollars"
        hint="A minus takes them away."
        step={0.01}
        required
      />
      <TextField field={form.field('reason')} label="Why" required />
    </Form>
  );
}

function WindfallForm({ character: { id: characterId } }: OfCharacter) {
  const form = useForm(`windfall:${characterId}`, { reason: '', gambling: false });
  return (
    <Form
      form={form}
      submit="Grant it"
      onSubmit={() => form.send('centuryWindfallGrant', { characterId, ...form.values })}
    >
      <TextField field={form.field('reason')} label="Where from" required />
      <Checkbox field={form.field('gambling')} label="It was won by gambling" />
    </Form>
  );
}

function MugForm({ character: { id: characterId } }: OfCharacter) {
  const form = useForm(`mug:${characterId}`, { amount: '' });
  return (
    <Form
      form={form}
      submit="Mug them"
      onSubmit={() => form.send('centuryCharacterMug', { characterId, cents: centsOf(form.values.amount) })}
    >
      <NumberField field={form.field('amount', 'cents')} label="Dollars taken too" step={0.01} min={0} />
    </Form>
  );
}

function GrantForm({ character: { id: characterId } }: OfCharacter) {
  const form = useForm(`grant:${characterId}`, { name: '', weapon: 'none' as WeaponKind, secret: false });
  const grant = () =>
    form.send('centuryItemGrant', { characterId, ...form.values, weapon: traitsOf(form.values.weapon) });
  return (
    <Form form={form} submit="Give it" onSubmit={grant}>
      <TextField field={form.field('name')} label="What it is" required />
      <WeaponField field={form.field('weapon')} />
      <Checkbox field={form.field('secret')} label="Keep it from the other players" />
    </Form>
  );
}

function CareForm({ character: { id: characterId, canGiveFirstAid } }: OfCharacter) {
  const form = useForm(`care:${characterId}`, { care: 'MEDICAL' as InputOf<'centuryCareGive'>['care'] });
  const training = (
    <CommandButton look="quiet" mutation="centuryFirstAiderSet" input={{ characterId }}>
      Train them in first aid
    </CommandButton>
  );
  return (
    <Form
      form={form}
      submit="Tend them"
      also={!canGiveFirstAid && training}
      onSubmit={() => form.send('centuryCareGive', { characterId, ...form.values })}
    >
      <ChooseOne
        field={form.field('care')}
        label="They are given"
        hint="It quickens healing in their sleep."
        options={[
          { value: 'FIRST_AID', label: 'First aid' },
          { value: 'MEDICAL', label: 'A doctor’s care' },
        ]}
      />
    </Form>
  );
}

const TOOLS = [
  ['Hurt or heal', HealthForm],
  ['Care', CareForm],
  ['Cash', CashForm],
  ['Windfall', WindfallForm],
  ['Give an item', GrantForm],
  ['Mugging', MugForm],
  ['Amend', AmendForm],
] as const;

/** What the GM does to a sheet. */
export function SheetTools({ character }: OfCharacter) {
  const { id: characterId, name } = character;
  const paths = openActions(character, 'centuryCharacterAdvance');
  return (
    <Card tone="gm" title="What befalls them">
      <div class="row">
        {TOOLS.map(([label, Tool]) => (
          <DialogButton key={label} id={`${label}:${characterId}`} label={label} title={`${label}: ${name}`}>
            <Tool character={character} />
          </DialogButton>
        ))}
        {paths.length > 0 && (
          <DialogButton id={`advance:${characterId}`} label="Advance">
            <PathForm character={character} paths={paths} />
          </DialogButton>
        )}
        {character.knockedOut && (
          <ConfirmButton
            label="Bring round"
            mutation="centuryKnockoutSet"
            input={{ characterId, minutes: 0 }}
          >
            {name} comes round at once.
          </ConfirmButton>
        )}
        <ConfirmButton label="Retire" mutation="centuryCharacterRetire" input={{ characterId }}>
          {name} leaves play. You can bring them back.
        </ConfirmButton>
      </div>
    </Card>
  );
}
