import { graphql } from 'rulekeeper/client';
import { usePages } from '../api/use-pages';
import { useTable } from '../table/table';
import { Card, Pending, Secret, Tag } from '../ui/card';
import { DialogButton } from '../ui/dialog';
import { ConfirmButton } from '../ui/form';
import { Pager } from '../ui/pager';
import { list } from '../ui/text';
import { NOTE, type Note, NOTE_CHANGES } from './note';
import { NoteForm } from './note-form';

const NOTES = graphql(
  `
    query Notes($before: String) {
      campaign {
        notes(last: 12, before: $before) {
          nodes {
            ...ShownNote
          }
          pageInfo {
            hasPreviousPage
            startCursor
          }
        }
      }
    }
  `,
  [NOTE],
);

function Readers({ note }: { note: Note }) {
  const { seats } = useTable();
  if (note.public) return <Tag>Everyone</Tag>;
  const readers = [note.author?.id, ...note.seatIds];
  const names = seats.filter(({ id, role }) => role !== 'GM' && readers.includes(id)).map(({ name }) => name);
  return <Secret>{names.length > 0 ? list([...names, 'the GM']) : 'GM only'}</Secret>;
}

function NoteCard({ note }: { note: Note }) {
  const { viewer, isGm } = useTable();
  return (
    <Card class="note" title={note.title} aside={<Readers note={note} />}>
      <p class="prose">{note.text}</p>
      <div class="row">
        <span class="hint grow">
          By {note.author?.name ?? 'someone who has left'}
          {note.character && `, about ${note.character.name}`}
        </span>
        {(isGm || note.author?.id === viewer.id) && (
          <>
            <DialogButton id={`note:${note.id}`} look="quiet" label="Edit or share">
              <NoteForm note={note} />
            </DialogButton>
            <ConfirmButton look="quiet" label="Delete" mutation="noteDelete" input={{ noteId: note.id }}>
              Delete “{note.title}”?
            </ConfirmButton>
          </>
        )}
      </div>
    </Card>
  );
}

export function Notes() {
  const { viewer } = useTable();
  const notes = usePages(NOTES, {}, ({ campaign }) => campaign.notes, NOTE_CHANGES);
  return (
    <>
      {viewer.role !== 'SPECTATOR' && (
        <div class="row">
          <DialogButton id="new-note" look="primary" label="Write a note">
            <NoteForm />
          </DialogButton>
        </div>
      )}
      {!notes.nodes && <Pending of={notes} />}
      {notes.nodes?.length === 0 && <p class="empty">No notes, clues or handouts yet.</p>}
      <div class="columns">
        {notes.nodes?.toReversed().map((note) => (
          <NoteCard key={note.id} note={note} />
        ))}
      </div>
      <Pager of={notes} />
    </>
  );
}
