import { useTable } from '../table/table';
import { DialogButton } from '../ui/dialog';
import { NewNpcButton } from './gm/npc-form';
import { ChildForm } from './growing/child-form';

export function NewCharacters() {
  return (
    <>
      {useTable().isGm && <NewNpcButton />}
      <DialogButton id="new-child" label="New child">
        <ChildForm />
      </DialogButton>
    </>
  );
}
