import { ActionList, AwaitedActions, useActions } from '../forms';
import { Spotlight } from '../log/spotlight';
import type { GameScreens } from '../table/game';
import { OwnSheet } from '../table/own-sheet';
import { PLACED_ON_CAMPAIGN } from '../gm/placed';
import { useTable } from '../table/table';
import { Card } from '../ui/card';
import { Sheet } from './sheet';

// The screens of a game that brings none of its own. They know only its forms, and its sheets as text.

function TableActions() {
  const actions = useActions(null)?.filter(
    ({ name, subjectId }) => subjectId === null && !PLACED_ON_CAMPAIGN.includes(name),
  );
  const { isGm } = useTable();
  if (!actions?.length) return null;
  return (
    <Card tone={isGm ? 'gm' : undefined} title="At the table">
      <ActionList actions={actions} />
    </Card>
  );
}

function Play() {
  return (
    <>
      <AwaitedActions />
      <OwnSheet />
      <TableActions />
    </>
  );
}

const Nothing = () => null;

export const plain: GameScreens = {
  title: '',
  pitch: '',
  theme: 'plain',
  Play,
  Stage: Spotlight,
  Sheet,
  NewCharacters: Nothing,
  Settings: TableActions,
};
