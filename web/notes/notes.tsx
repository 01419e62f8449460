import { graphql } from 'rulekeeper/client';
import { usePages } from '../api/use-pages';
import { CommonAction, useCommonAction } from '../gm/common-action';
import { useSearchBox } from '../log/search-box';
import { useTable } from '../table/table';
import { Card, Pending, Secret, Tag } from '../ui/card';
import { DialogButton } from '../ui/dialog';
import { Pager } from '../ui/pager';
import { list } from '../ui/text';
import { NOTE, type Note, NOTE_CHANGES } from './note';
import { NewNoteForm, NoteForm } from './note-form';

const NOTES = graphql(
  `
    query Notes($search: String, $before: String) {
      campaign {
        notes(search: $search, last: 12, before: $before) {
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
  const update = useCommonAction('noteUpdate');
  const mayEdit = isGm || note.author?.id === viewer.id;
  const about = { noteId: note.id };
  return (
    <Card class="note" title={note.title} aside={<Readers note={note} />}>
      <p class="prose">{note.text}</p>
      <div class="row">
        <span class="hint grow">
          By {note.author?.name ?? 'someone who has left'}
          {note.character && `, about ${note.character.name}`}
        </span>
        {mayEdit && update && (
          <>
            <DialogButton id={`note:${note.id}`} look="quiet" label="Edit or share">
              <NoteForm actionKey={update.key} note={note} />
            </DialogButton>
            <CommonAction
              does="noteDelete"
              about={about}
              look="quiet"
              label="Delete"
              title={`Delete “${note.title}”`}
            />
          </>
        )}
        {!mayEdit && !note.public && (
          <CommonAction
            does="notePassOn"
            about={about}
            look="quiet"
            label="Pass it on"
            title={`Pass on “${note.title}”`}
          />
        )}
      </div>
    </Card>
  );
}

export function Notes() {
  const create = useCommonAction('noteCreate');
  const { box, search } = useSearchBox('Search the notes');
  const notes = usePages(NOTES, { search }, ({ campaign }) => campaign.notes, NOTE_CHANGES);
  return (
    <>
      <div class="row">
        {create && (
          <DialogButton id="new-note" look="primary" label="Write a note">
            <NewNoteForm actionKey={create.key} />
          </DialogButton>
        )}
        <div class="grow">{box}</div>
      </div>
      {(!notes.nodes || notes.error) && <Pending of={notes} />}
      {notes.nodes?.length === 0 && (
        <p class="empty">{search ? 'No note has those words.' : 'No notes, clues or handouts yet.'}</p>
      )}
      <div class="columns">
        {notes.nodes?.toReversed().map((note) => (
          <NoteCard key={note.id} note={note} />
        ))}
      </div>
      <Pager of={notes} />
    </>
  );
}
