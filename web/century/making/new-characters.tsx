import { useTable } from '../../table/table';
import { DialogButton } from '../../ui/dialog';
import { CharacterForm } from './character-form';
import { NpcForm } from './npc-form';

export function NewNpcButton() {
  return (
    <DialogButton id="new-npc" label="New NPC">
      <NpcForm />
    </DialogButton>
  );
}

export function NewCharacters() {
  return (
    <>
      {useTable().isGm && <NewNpcButton />}
      <DialogButton id="new-character" label="New character">
        <CharacterForm />
      </DialogButton>
    </>
  );
}
