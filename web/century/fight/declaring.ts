import { type Listed, only, useActions } from '../../forms';
import { useTable } from '../../table/table';
import type { Fight, Fighter } from '../scene';

/** The viewer's way to declare for a fighter. Their wait has it, and only one who is not awaited must be asked. */
export function useDeclaring(fight: Fight, { characterId }: Fighter): Listed | undefined {
  const wait = useTable().waitingOn.find(
    ({ subjectId, character }) => subjectId === fight.id && character?.id === characterId,
  );
  const actions = useActions(wait ? undefined : characterId);
  return only(wait?.actions ?? actions, 'centuryActionDeclare')[0];
}
