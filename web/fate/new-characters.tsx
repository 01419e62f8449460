import { useTable } from '../table/table';
import { DialogButton } from '../ui/dialog';
import { NewNpcButton } from './gm/npc-form';
import { ChildForm } from './growing/child-form';

export function NewCharacters() {
  const { isGm, mine } = useTable();
  const another = !isGm && mine.some(({ npc }) => !npc);
  return (
    <>
      {isGm && <NewNpcButton />}
      <DialogButton
        id="new-child"
        look={another ? 'quiet' : undefined}
        label={another ? 'Play another child' : 'New child'}
      >
        <ChildForm />
      </DialogButton>
    </>
  );
}
