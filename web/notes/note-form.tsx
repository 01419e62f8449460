import { useTable } from '../table/table';
import { Checkbox, ChooseMany } from '../ui/choices';
import { optionsOf, Select, TextArea, TextField } from '../ui/fields';
import { Form, useForm } from '../ui/form';
import type { Note } from './note';

/** Writes a new note, or changes the one given. */
export function NoteForm({ note }: { note?: Note }) {
  const { seats, cast, viewer } = useTable();
  const form = useForm(`note:${note?.id ?? 'new'}`, {
    title: note?.title ?? '',
    text: note?.text ?? '',
    public: note?.public ?? false,
    seatIds: note?.seatIds ?? [],
    characterId: note?.character?.id ?? '',
  });
  const values = { ...form.values, characterId: form.values.characterId || undefined };
  const readers = seats.filter(({ id, role }) => role !== 'GM' && id !== (note?.author ?? viewer).id);

  function save() {
    if (note)
      form.send('noteUpdate', {
        ...values,
        noteId: note.id,
        clearCharacter: !!note.character && !values.characterId,
      });
    else form.send('noteCreate', values);
  }

  return (
    <Form form={form} submit="Save the note" onSubmit={save}>
      <TextField field={form.field('title')} label="Title" required />
      <TextArea field={form.field('text')} label="Text" rows={7} required />
      <Select
        field={form.field('characterId')}
        label="About"
        blank="Nobody in particular"
        options={optionsOf(cast)}
      />
      <Checkbox field={form.field('public')} label="Show it to everyone" hint="The GM can read every note." />
      {!values.public && readers.length > 0 && (
        <ChooseMany field={form.field('seatIds')} label="Share it with" options={optionsOf(readers)} />
      )}
    </Form>
  );
}
