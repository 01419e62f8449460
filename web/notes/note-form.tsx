import { useContext, useState } from 'preact/hooks';
import { useCommand } from '../api/use-command';
import { useCast } from '../table/cast';
import { useTable } from '../table/table';
import { Button } from '../ui/button';
import { Checkbox, ChooseMany } from '../ui/choices';
import { CloseDialog } from '../ui/dialog';
import { optionsOf, Select, TextArea, TextField } from '../ui/fields';
import { Form } from '../ui/form';
import type { Note } from './note';
import { useWriting, type Writing } from './writing';

function TheirVersion({ note, writing }: { note: Note; writing: Writing }) {
  return (
    <div class="problem warning" role="alert">
      <p>Someone changed this note while you were writing. Yours is below. Theirs says:</p>
      <b>{note.title}</b>
      <p class="prose">{note.text}</p>
      <div class="row">
        <Button onClick={writing.keepBoth}>Keep both</Button>
        <Button onClick={writing.keepMine}>Keep mine</Button>
        <Button onClick={writing.discard}>Keep theirs</Button>
      </div>
    </div>
  );
}

/** Writes a new note, or changes the one given. It is drawn by hand, since it may have to show two texts. */
export function NoteForm({ note }: { note?: Note }) {
  const { seats, viewer } = useTable();
  const writing = useWriting(note);
  // Never stored, so that closing the form forgets who was to read it.
  const [chosen, setChosen] = useState<{ public?: boolean; seatIds?: string[]; characterId?: string }>({});
  const close = useContext(CloseDialog);
  const command = useCommand(
    () => {
      writing.discard();
      close();
    },
    `note:${note?.id ?? 'new'}`,
  );

  const characterId = chosen.characterId ?? note?.character?.id ?? '';
  const { characters, search } = useCast([characterId]);
  const about = [...(note?.character ? [note.character] : []), ...characters];
  const isPublic = chosen.public ?? note?.public ?? false;
  const readers = seats.filter(
    ({ id, role }) => role !== 'GM' && role !== 'SPECTATOR' && id !== (note?.author ?? viewer).id,
  );
  const seatIds = (chosen.seatIds ?? note?.seatIds ?? []).filter((id) =>
    readers.some((one) => one.id === id),
  );

  function choose(changes: typeof chosen) {
    setChosen({ ...chosen, ...changes });
    command.dismiss();
  }

  function save() {
    const { title, text } = writing;
    const changes = {
      public: chosen.public,
      seatIds: chosen.seatIds && !isPublic ? seatIds : undefined,
      characterId: about.find(({ id }) => id === chosen.characterId)?.id,
    };
    if (!note) return command.send('noteCreate', { ...changes, title, text });
    const clearCharacter = chosen.characterId === '' && note.character !== null;
    command.send('noteUpdate', {
      ...changes,
      title,
      text,
      noteId: note.id,
      version: note.version,
      clearCharacter,
    });
  }

  const prose = (name: 'title' | 'text') => ({
    value: writing[name],
    set(value: string) {
      writing.write({ [name]: value });
      command.dismiss();
    },
  });
  // The other text says more than the refusal does.
  const problems = command.problems.filter(({ field }) => !field?.includes('version'));
  return (
    <Form
      form={{ ...command, problems, restored: writing.restored, reset: writing.discard }}
      submit="Save the note"
      disabled={writing.clashes}
      onSubmit={save}
    >
      {note && writing.clashes && <TheirVersion note={note} writing={writing} />}
      <TextField field={prose('title')} label="Title" required />
      <TextArea field={prose('text')} label="Text" rows={7} required />
      {search}
      <Select
        field={{ value: characterId, set: (id) => choose({ characterId: id }) }}
        label="About"
        blank="Nobody in particular"
        options={optionsOf([...new Map(about.map((one) => [one.id, one])).values()])}
      />
      <Checkbox
        field={{ value: isPublic, set: (value) => choose({ public: value }) }}
        label="Show it to everyone"
        hint="The GM can read every note."
      />
      {!isPublic && readers.length > 0 && (
        <ChooseMany
          field={{ value: seatIds, set: (ids) => choose({ seatIds: ids }) }}
          label="Share it with"
          options={optionsOf(readers)}
        />
      )}
    </Form>
  );
}
