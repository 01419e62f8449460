import { CommandButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { ChooseOne } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { ConfirmButton, Form, useForm } from '../../ui/form';
import { DeclareForm } from '../fight/declare-form';
import type { Fight } from '../scene';
import { FIGHT_ACTIONS, type FightAction } from '../terms';
import { MusterForm } from './muster';

const LIMITS = [
  { value: null, label: 'No limit' },
  { value: 60, label: '1 minute' },
  { value: 300, label: '5 minutes' },
  { value: 3_600, label: '1 hour' },
  { value: 86_400, label: '1 day' },
  { value: 259_200, label: '3 days' },
];

const DEFAULTS: FightAction[] = ['DEFEND', 'CAREFUL', 'ALL_OUT', 'TAKE_COVER', 'FLEE'];

function DeadlineForm({ fight: { id: encounterId, roundSeconds, defaultAction } }: { fight: Fight }) {
  const form = useForm(`deadline:${encounterId}`, { roundSeconds, defaultAction });
  return (
    <Form
      form={form}
      submit="Set it"
      onSubmit={() => form.send('centuryDeadlineSet', { encounterId, ...form.values })}
    >
      <ChooseOne field={form.field('roundSeconds')} label="Each round gets" options={LIMITS} />
      <ChooseOne
        field={form.field('defaultAction')}
        label="Whoever is late will"
        options={DEFAULTS.map((value) => ({ value, label: FIGHT_ACTIONS[value] }))}
      />
    </Form>
  );
}

function Fighters({ fight }: { fight: Fight }) {
  const encounterId = fight.id;
  return (
    <ul class="lines">
      {fight.combatants
        .filter(({ status }) => status === 'STANDING')
        .map(({ character: { id: characterId, name } }) => (
          <li key={characterId}>
            <b class="grow">{name}</b>
            <DialogButton
              id={`act-for:${characterId}`}
              look="quiet"
              label="Declare"
              name={`Declare for ${name}`}
              title={`Declare for ${name}`}
            >
              <DeclareForm fight={fight} characterId={characterId} />
            </DialogButton>
            <CommandButton
              look="quiet"
              name={`Take out ${name}`}
              mutation="centuryEncounterLeave"
              input={{ encounterId, characterId }}
            >
              Take out
            </CommandButton>
          </li>
        ))}
    </ul>
  );
}

export function FightTools({ fight }: { fight: Fight }) {
  const { id: encounterId, round } = fight;
  return (
    <Card tone="gm" title="Run the fight">
      <div class="row">
        <ConfirmButton label="Stop waiting" mutation="centuryRoundResolve" input={{ encounterId, round }}>
          Round {round} is played now. Whoever has not declared follows their standing order, or else takes “
          {FIGHT_ACTIONS[fight.defaultAction]}”.
        </ConfirmButton>
        <DialogButton id={`deadline:${encounterId}`} label="Deadline">
          <DeadlineForm fight={fight} />
        </DialogButton>
        <DialogButton id={`join:${encounterId}`} label="Add fighters">
          <MusterForm fight={fight} />
        </DialogButton>
        <ConfirmButton label="End the fight" mutation="centuryEncounterEnd" input={{ encounterId }}>
          The fight stops here, and nobody wins it.
        </ConfirmButton>
      </div>
      <Fighters fight={fight} />
    </Card>
  );
}
