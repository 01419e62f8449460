import type { InputOf } from 'rulekeeper/client';
import { CommandButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { ChooseOne, Stepper } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { Select, TextField } from '../../ui/fields';
import { ConfirmButton, Form, useForm } from '../../ui/form';
import { optional, signed, words } from '../../ui/text';
import { type OfCharacter, WithCharacter } from '../sheet/character';
import { WOUND_ROWS } from '../sheet/marks';
import { AmendForm } from './amend-form';
import { ReasonButton } from './reason-button';

type Wound = InputOf<'fateWoundInflict'>['wound'];

const WOUNDS = [...WOUND_ROWS, ['TAKEN_OUT', 'takenOut']] as const;

function CompelForm({ character: { id: characterId, condition } }: OfCharacter) {
  const form = useForm(`compel:${characterId}`, { aspect: '', demand: '' });
  return (
    <Form
      form={form}
      submit="Tempt them"
      onSubmit={() => form.send('fateInvocationMake', { characterId, ...form.values })}
    >
      <Select
        field={form.field('aspect')}
        label="Aspect"
        options={condition.aspectBoxes.map(({ key, title }) => ({ value: key, label: title }))}
      />
      <TextField
        field={form.field('demand')}
        label="It would have them"
        hint="They earn fate points for giving in, or pay to resist."
        required
      />
    </Form>
  );
}

export function CompelButton({ id, name }: { id: string; name: string }) {
  return (
    <DialogButton id={`compel:${id}`} label="Invoke" title={`Invoke an aspect against ${name}`}>
      <WithCharacter id={id}>{(character) => <CompelForm character={character} />}</WithCharacter>
    </DialogButton>
  );
}

function WoundForm({ character: { id: characterId } }: OfCharacter) {
  const form = useForm<{ wound: Wound; cause: string }>(`wound:${characterId}`, { wound: 'HURT', cause: '' });
  const { wound, cause } = form.values;
  return (
    <Form
      form={form}
      submit="Mark it"
      onSubmit={() => form.send('fateWoundInflict', { characterId, wound, cause: optional(cause) })}
    >
      <ChooseOne
        field={form.field('wound')}
        label="How badly"
        options={WOUNDS.map(([value]) => ({ value, label: words(value) }))}
      />
      <TextField field={form.field('cause')} label="What did it" placeholder="Optional" />
    </Form>
  );
}

function AwardForm({ character: { id: characterId }, potential }: OfCharacter & { potential?: boolean }) {
  const form = useForm(`award:${characterId}:${potential}`, { change: 1, reason: '' });
  const { change, reason } = form.values;
  const award = () =>
    potential
      ? form.send('fatePotentialAward', { characterId, points: change, reason })
      : form.send('fatePointsAdjust', { characterId, change, reason });
  return (
    <Form form={form} submit={change < 0 ? 'Take it away' : 'Award it'} onSubmit={award}>
      <Stepper field={form.field('change')} label="How much" show={signed} />
      <TextField field={form.field('reason')} label="Why" required />
    </Form>
  );
}

/** What the GM does to a sheet. */
export function SheetTools({ character }: OfCharacter) {
  const { id: characterId, name, npc, condition } = character;
  const dialog = (label: string) => ({ id: `${label}:${characterId}`, label, title: `${label}: ${name}` });
  return (
    <Card tone="gm" title="What befalls them">
      <div class="row">
        <CompelButton id={characterId} name={name} />
        <DialogButton {...dialog('Wound')}>
          <WoundForm character={character} />
        </DialogButton>
        {WOUNDS.filter(([, row]) => condition[row]).map(([wound]) => (
          <CommandButton key={wound} mutation="fateWoundHeal" input={{ characterId, wound }}>
            Heal: {words(wound)}
          </CommandButton>
        ))}
        {condition.aspectBoxes.some(({ ticked }) => ticked > 0) && (
          <CommandButton mutation="fateRefreshCall" input={{ characterIds: [characterId] }}>
            Refresh aspects
          </CommandButton>
        )}
        <DialogButton {...dialog('Fate points')}>
          <AwardForm character={character} />
        </DialogButton>
        {!npc && (
          <DialogButton {...dialog('Award Potential')}>
            <AwardForm character={character} potential />
          </DialogButton>
        )}
        <DialogButton {...dialog('Amend')}>
          <AmendForm character={character} />
        </DialogButton>
        {npc ? (
          <ConfirmButton label="Retire" mutation="fateNpcRetire" input={{ characterId }}>
            {name} leaves play. You can bring them back.
          </ConfirmButton>
        ) : (
          <ReasonButton label="Withdraw" mutation="fateCharacterWithdraw" characterId={characterId}>
            {name} leaves the story, and loses any phase that has not ended. You can bring them back.
          </ReasonButton>
        )}
      </div>
    </Card>
  );
}
