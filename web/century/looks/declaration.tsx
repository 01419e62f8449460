import { useEffect, useRef } from 'preact/hooks';
import type { InputOf } from 'rulekeeper/client';
import {
  ActionButtons,
  controlOf,
  type FieldViewProps,
  type Form,
  type FormLook,
  only,
  OpenAction,
  useActions,
} from '../../forms';
import { Pips } from '../../ui/card';
import { ChooseOne } from '../../ui/choices';
import { useScene } from '../scene';
import { FIGHT_ACTIONS } from '../terms';
import { RoundOdds } from './odds';

type Declaration = Partial<InputOf<'centuryActionDeclare'>>;

/** What fits on a tile. The form's own account of a move shows once it is chosen. */
const MODES: Partial<Record<string, string>> = {
  ALL_OUT: 'Hit hard',
  CAREFUL: 'Pick your moment',
  DEFEND: 'Guard, and jeer',
};

function useFighters(form: Form | null | undefined) {
  const fight = useScene().data?.fights.nodes.find(({ id }) => id === form?.subjectId);
  return { fight, fighter: (id: unknown) => fight?.combatants.find(({ characterId }) => characterId === id) };
}

function Move(props: FieldViewProps) {
  const { field, state } = props;
  const value = state.valueOf(field);
  const options = field.choices.map((choice) => ({ ...choice, detail: MODES[choice.value as string] }));
  const { field: control } = controlOf(props, value);
  // Choosing a move adds the targets and the odds, which a small screen must scroll to.
  const box = useRef<HTMLDivElement>(null);
  const chosen = state.answers[field.name] === field.value ? field.value : undefined;
  useEffect(() => {
    if (chosen) box.current?.nextElementSibling?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);
  return (
    <div ref={box} class="stack">
      <ChooseOne
        label="Fight"
        field={{ ...control, problems: [] }}
        options={options.filter(({ detail }) => detail)}
      />
      <ChooseOne
        label="Or"
        hint={field.choices.find((choice) => choice.value === value)?.detail}
        field={control}
        options={options.filter(({ detail }) => !detail)}
      />
    </div>
  );
}

function Target(props: FieldViewProps) {
  const { field, state } = props;
  const { fighter } = useFighters(state.form);
  const options = field.choices.map(({ value, label }) => {
    const sheet = fighter(value)?.character;
    return {
      value,
      label,
      detail: sheet && <Pips label="Health" value={sheet.health} max={sheet.maxHealth} />,
    };
  });
  return (
    <div class="targets">
      <ChooseOne {...controlOf(props, state.valueOf(field))} options={options} />
    </div>
  );
}

function Outlook({ form }: { form: Form }) {
  const { fighter } = useFighters(form);
  return <RoundOdds form={form} known={!!fighter((form.input as Declaration).targetId)?.character} />;
}

/** What a fighter does when their player misses a round. */
function StandingOrder({ form }: { form: Form }) {
  const actions = useActions(form.characterId ?? undefined);
  const { fight, fighter } = useFighters(form);
  const { action, targetId, range } = form.input as Declaration;
  if (!fight) return null;
  const order = fighter(form.characterId)?.standingOrder;
  return (
    <div>
      <h3>If you miss a round: {FIGHT_ACTIONS[order?.action ?? fight.defaultAction]}</h3>
      <div class="row">
        <OpenAction
          look="quiet"
          action={only(actions, 'centuryStandingOrderSet')[0]}
          label={action && `Make it ${FIGHT_ACTIONS[action]}`}
          answers={action && { action, targetId, range }}
          instant={action !== undefined}
        />
        <ActionButtons look="quiet" actions={only(actions, 'centuryStandingOrderClear')} />
      </div>
    </div>
  );
}

export const DECLARATION: FormLook = {
  fields: { action: Move, targetId: Target },
  Outlook,
  Extra: StandingOrder,
};
