import { useContext, useEffect, useState } from 'preact/hooks';
import { type ActionFormState, Fields, type FormField, FormFrame, useActionForm } from '../forms';
import { Button } from '../ui/button';
import { CloseDialog } from '../ui/dialog';
import type { Note } from './note';

const PARTS = ['title', 'text'] as const;

const isWords = ({ name }: FormField) => name === 'title' || name === 'text';

/** The words come first, and then who reads them. */
function NoteFields({ state }: { state: ActionFormState }) {
  return (
    <>
      <Fields state={state} except={(field) => !isWords(field)} />
      <Fields state={state} except={isWords} />
    </>
  );
}

export function NewNoteForm({ actionKey }: { actionKey: string }) {
  const state = useActionForm(actionKey, { onDone: useContext(CloseDialog) });
  return (
    <FormFrame state={state} submit="Save the note">
      <NoteFields state={state} />
    </FormFrame>
  );
}

/** If someone else saves the note meanwhile, it shows both texts, and cannot be saved until one is chosen. */
export function NoteForm({ actionKey, note }: { actionKey: string; note: Note }) {
  // A draft belongs to the version that it began on, so an old one cannot bring back what has been taken out.
  const [answers] = useState({ noteId: note.id, version: note.version });
  const state = useActionForm(actionKey, {
    answers,
    omit: ['noteId', 'version'],
    onDone: useContext(CloseDialog),
  });
  const [base, setBase] = useState(note);
  const typed = state.answers as Partial<Note>;
  const clashes = PARTS.filter((part) => part in typed && ![base[part], typed[part]].includes(note[part]));

  function catchUp(words: Partial<Note> = {}) {
    setBase(note);
    state.set({ ...words, version: note.version });
  }

  useEffect(() => {
    if (typed.version !== note.version && clashes.length === 0) catchUp();
  });

  const eachClash = (settle: (part: (typeof PARTS)[number]) => string | undefined) => () =>
    catchUp(Object.fromEntries(clashes.map((part) => [part, settle(part)])));
  const both = eachClash((part) => [note[part], typed[part]].join(part === 'title' ? ' / ' : '\n\n'));
  return (
    <FormFrame state={state} submit="Save the note">
      {clashes.length > 0 && (
        <div class="problem warning" role="alert">
          <p>Someone changed this note while you were writing. Yours is below. Theirs says:</p>
          <b>{note.title}</b>
          <p class="prose">{note.text}</p>
          <div class="row">
            <Button onClick={both}>Keep both</Button>
            <Button onClick={() => catchUp()}>Keep mine</Button>
            <Button onClick={eachClash(() => undefined)}>Keep theirs</Button>
          </div>
        </div>
      )}
      <NoteFields state={state} />
    </FormFrame>
  );
}
