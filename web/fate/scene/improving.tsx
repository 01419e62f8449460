import { about, ActionButtons, ActionForm, only, OpenAction, useActions } from '../../forms';
import { useTable } from '../../table/table';
import { useChoices } from '../choices';
import { WithCharacter } from '../sheet/character';
import { FatePoints } from '../sheet/marks';
import type { OfCheck } from './check';

// What a character can do about a check that is under way.

interface Props extends OfCheck {
  character: { id: string; name: string };
}

export function Answering({ check, character: { id, name } }: Props) {
  const isAwaited = useTable().waitingOn.some(({ subjectId }) => subjectId === check.id);
  const [answer] = only(about(useActions(id), check.id), 'fateCheckAnswer');
  if (!answer) return <p class="hint">{name} has another roll to finish first.</p>;
  // One roll can meet a whole party, and its form is on the first of their cards.
  if (!isAwaited)
    return (
      <div class="row">
        <OpenAction action={answer} />
      </div>
    );
  return <ActionForm actionKey={answer.key} keepsChoices submit={`Answer for ${name}`} />;
}

export function Improving({ check, character: { id, name } }: Props) {
  const actions = about(useActions(id), check.id);
  const [stand] = only(actions, 'fateCheckAccept');
  if (actions.length === 0) return null;
  return (
    <div class="row" role="group" aria-label={`${name}’s roll`}>
      <OpenAction look="primary" action={stand} />
      <ActionButtons actions={actions.filter((action) => action !== stand)} />
      <WithCharacter id={id}>{({ fatePoints }) => <FatePoints count={fatePoints} />}</WithCharacter>
    </div>
  );
}

export function Helping({ check, character: { id } }: Props) {
  const [help] = only(useActions(id), 'fateAllyHelp');
  const allies = useChoices(help, 'allyId').filter(({ value }) =>
    check.sides.some(({ character }) => character.id === value),
  );
  return (
    <div class="row">
      {allies.map(({ value, label }) => (
        <OpenAction
          key={String(value)}
          action={help}
          answers={{ allyId: value }}
          instant
          label={`Spend two fate points to give ${label} +1`}
        />
      ))}
    </div>
  );
}
