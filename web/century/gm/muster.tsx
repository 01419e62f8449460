import { useTable } from '../../table/table';
import { Button } from '../../ui/button';
import { More } from '../../ui/card';
import { Checkbox, ChooseMany } from '../../ui/choices';
import { type Option, TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { optional } from '../../ui/text';
import type { Fight } from '../scene';

// Who takes part in a fight or a chase.

function useCastOptions(): Option<string>[] {
  return useTable().cast.map(({ id, name, visibility }) => ({
    value: id,
    label: visibility === 'OPEN' ? name : `${name} (${visibility.toLowerCase()})`,
  }));
}

const without = (options: Option<string>[], ids: string[]) =>
  options.filter(({ value }) => !ids.includes(value));

/** Starts a fight, or brings more fighters into the one given. */
export function MusterForm({ fight }: { fight?: Fight }) {
  const { cast } = useTable();
  const present =
    fight?.combatants.filter(({ status }) => status === 'STANDING').map(({ character }) => character.id) ??
    [];
  const options = without(useCastOptions(), present);
  const [firstSide = 'Heroes', secondSide = 'Villains'] = new Set(fight?.combatants.map(({ side }) => side));
  const players = fight ? [] : cast.filter(({ npc }) => !npc).map(({ id }) => id);
  const form = useForm(`muster:${fight?.id ?? ''}`, {
    name: '',
    firstSide,
    secondSide,
    first: players,
    second: [] as string[],
    autopilot: false,
  });
  const { values } = form;

  const side = (ids: string[], name: string) =>
    cast
      .filter(({ id }) => ids.includes(id))
      .map(({ id, npc }) => ({ characterId: id, side: name, autopilot: npc && values.autopilot }));
  const combatants = [...side(values.first, values.firstSide), ...side(values.second, values.secondSide)];
  const plan = { name: optional(values.name), combatants };
  const send = () =>
    fight
      ? form.send('centuryEncounterJoin', { encounterId: fight.id, combatants })
      : form.send('centuryEncounterStart', plan);
  const keep = (
    <Button busy={form.busy} onClick={() => form.send('centuryEncounterPrepare', plan)}>
      Keep it for later
    </Button>
  );

  return (
    <Form
      form={form}
      submit={fight ? 'Join the fight' : 'Start the fight'}
      onSubmit={send}
      also={!fight && keep}
    >
      <ChooseMany
        field={form.field('first')}
        label={values.firstSide}
        options={without(options, values.second)}
      />
      <ChooseMany
        field={form.field('second')}
        label={values.secondSide}
        options={without(options, values.first)}
      />
      <Checkbox
        field={form.field('autopilot')}
        label="Put the NPCs on autopilot"
        hint="A round is then played as soon as the players have declared."
      />
      <More label="Names">
        {!fight && (
          <TextField field={form.field('name')} label="The fight" placeholder="Brawl at the Blue Parrot" />
        )}
        <TextField field={form.field('firstSide')} label="One side" required />
        <TextField field={form.field('secondSide')} label="The other side" required />
      </More>
    </Form>
  );
}

export function ChaseForm() {
  const options = useCastOptions();
  const form = useForm('new-chase', { runnerIds: [] as string[], pursuerIds: [] as string[] });
  return (
    <Form form={form} submit="Start the chase" onSubmit={() => form.send('centuryChaseStart', form.values)}>
      <ChooseMany
        field={form.field('runnerIds')}
        label="Running"
        options={without(options, form.values.pursuerIds)}
      />
      <ChooseMany
        field={form.field('pursuerIds')}
        label="Chasing"
        options={without(options, form.values.runnerIds)}
      />
    </Form>
  );
}
