import { useTable } from '../../table/table';
import { CommandButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Checkbox, ChooseOne, Stepper } from '../../ui/choices';
import { DialogButton } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { ConfirmButton, Form, useForm } from '../../ui/form';
import { optional, signed } from '../../ui/text';
import { State } from '../fight/board';
import { DeclareForm } from '../fight/declare-form';
import { type Fight, type Fighter, nameOf } from '../scene';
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

function SituationForm({ fight, fighter: { character, situation } }: { fight: Fight; fighter: Fighter }) {
  const form = useForm(`situation:${fight.id}:${character.id}`, {
    modifier: 0,
    advantage: false,
    thisRoundOnly: false,
    ...situation,
    reason: situation?.reason ?? '',
  });
  const set = () =>
    form.send('centurySituationSet', {
      ...form.values,
      reason: optional(form.values.reason),
      encounterId: fight.id,
      characterIds: [character.id],
    });
  return (
    <Form form={form} submit="Set it" onSubmit={set}>
      <Stepper field={form.field('modifier')} label="Modifier" show={signed} />
      <Checkbox field={form.field('advantage')} label="Give Advantage" />
      <Checkbox field={form.field('thisRoundOnly')} label="For this round only" />
      <TextField field={form.field('reason')} label="Why" placeholder="High ground" />
    </Form>
  );
}

function FighterTools({ fight, fighter }: { fight: Fight; fighter: Fighter }) {
  const encounterId = fight.id;
  const { id: characterId, npc } = fighter.character;
  const name = nameOf(fighter);
  const autopilot = !fighter.autopilot;
  return (
    <li>
      <span class="grow">
        <b>{name}</b> <State fighter={fighter} over={false} />
      </span>
      <span class="row">
        <DialogButton
          id={`act-for:${characterId}`}
          look="quiet"
          label="Declare"
          name={`Declare for ${name}`}
          title={`Declare for ${name}`}
        >
          <DeclareForm fight={fight} characterId={characterId} />
        </DialogButton>
        <DialogButton
          id={`situation:${characterId}`}
          look="quiet"
          label="Edge"
          name={`Edge for ${name}`}
          title={`Edge for ${name}`}
        >
          <SituationForm fight={fight} fighter={fighter} />
        </DialogButton>
        {npc && (
          <CommandButton
            look="quiet"
            mutation="centuryAutopilotSet"
            input={{ encounterId, characterIds: [characterId], autopilot }}
          >
            {autopilot ? 'Autopilot' : 'Take the reins'}
          </CommandButton>
        )}
        <ConfirmButton
          look="quiet"
          label="Take out"
          name={`Take out ${name}`}
          mutation="centuryEncounterLeave"
          input={{ encounterId, characterId }}
        >
          {name} leaves the fight.
        </ConfirmButton>
      </span>
    </li>
  );
}

export function FightTools({ fight }: { fight: Fight }) {
  const { id: encounterId, round } = fight;
  const { myWaits } = useTable();
  const standing = fight.combatants.filter(({ status }) => status === 'STANDING');
  const steered = standing
    .filter(({ character: { id, npc } }) => npc && myWaits.some(({ character }) => character?.id === id))
    .map(({ character }) => character.id);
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
        {steered.length > 1 && (
          <CommandButton
            mutation="centuryAutopilotSet"
            input={{ encounterId, characterIds: steered, autopilot: true }}
          >
            Autopilot for {steered.length} NPCs
          </CommandButton>
        )}
        <DialogButton id={`join:${encounterId}`} label="Add fighters">
          <MusterForm fight={fight} />
        </DialogButton>
        <ConfirmButton label="End the fight" mutation="centuryEncounterEnd" input={{ encounterId }}>
          The fight stops here, and nobody wins it.
        </ConfirmButton>
      </div>
      <ul class="lines">
        {standing.map((fighter) => (
          <FighterTools key={fighter.character.id} fight={fight} fighter={fighter} />
        ))}
      </ul>
    </Card>
  );
}
