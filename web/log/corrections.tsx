import { useContext, useState } from 'preact/hooks';
import type { Entry } from '../api/journal';
import { useCommand } from '../api/use-command';
import { usePlace } from '../table/memory';
import { useTable } from '../table/table';
import { CloseDialog, DialogButton } from '../ui/dialog';
import { TextArea, TextField } from '../ui/fields';
import { Form } from '../ui/form';
import { linesOf } from './words';

// These name one entry of a log of any length, which no form's list of choices could hold.

interface Props {
  entry: Entry;
}

const Quoted = ({ entry }: Props) => (
  <blockquote class="prose quoted">{entry.text ?? linesOf(entry)[0]}</blockquote>
);

function StrikeForm({ entry }: Props) {
  const command = useCommand(useContext(CloseDialog), `strike:${entry.id}`);
  return (
    <Form
      form={command}
      submit="Strike it"
      onSubmit={() => command.send('eventStrike', { eventId: entry.id })}
    >
      <Quoted entry={entry} />
      <p>
        Only the GM and the writer will still read what was typed here. Whatever happened stands. You cannot
        take this back.
      </p>
    </Form>
  );
}

function UndoForm({ entry }: Props) {
  const { revision } = entry;
  const [reason, setReason] = useState('A mistake');
  const command = useCommand(useContext(CloseDialog), `undo:${revision}`);
  function set(typed: string) {
    setReason(typed);
    command.dismiss();
  }
  return (
    <Form
      form={command}
      submit="Take it back"
      onSubmit={() => command.send('commandUndo', { revision, reason })}
    >
      <Quoted entry={entry} />
      <TextField
        field={{ value: reason, set }}
        label="Why"
        hint="The players whom it affects read this."
        required
      />
    </Form>
  );
}

function EditForm({ entry: { id: eventId, text: posted = '' } }: Props) {
  const [draft, setDraft] = usePlace<{ of: string; text: string } | null>(`edit:${eventId}`, null);
  const text = draft?.of === posted ? draft.text : posted;
  const [restored] = useState(text !== posted);
  const reset = () => setDraft(undefined);
  const close = useContext(CloseDialog);
  const command = useCommand(() => {
    reset();
    close();
  }, `edit:${eventId}`);
  function set(typed: string) {
    setDraft({ of: posted, text: typed });
    command.dismiss();
  }
  return (
    <Form
      form={{ ...command, restored: restored && text !== posted, reset }}
      submit="Save the post"
      onSubmit={() => command.send('narrationEdit', { eventId, text })}
    >
      <TextArea
        field={{ value: text, set }}
        label="Text"
        hint="The post will say that it was edited."
        rows={7}
        required
      />
    </Form>
  );
}

/** Undo does not reach seats, settings, webhooks, the dice's seed or other corrections. */
const PERMANENT = /^(seat|campaign|webhook|command|event)\.|^dice\.(entropy|seed)\./;
const TYPED = /^(narration\.posted|note\.(created|updated|shared))$/;

/** Edit, Strike and Undo, for whoever may use them. `leads` is true of a command's first event. */
export function Corrections({ entry, leads }: Props & { leads: boolean }) {
  const { isGm, viewer } = useTable();
  const { id, type, struck, undone, caption, reason, actor } = entry;
  const isOwn = actor?.id === viewer.id && viewer.role !== 'SPECTATOR';
  const isPost = type === 'narration.posted';
  // A GM may strike the words in any line of the story, such as a demand or an episode's title.
  const holdsWords =
    TYPED.test(type) ||
    (leads && (caption ?? reason) !== null) ||
    (isGm && !entry.bookkeeping && entry.rolls.length === 0);
  return (
    <>
      {isOwn && isPost && !struck && (
        <DialogButton id={`edit:${id}`} look="quiet" label="Edit" title="Edit your post">
          <EditForm entry={entry} />
        </DialogButton>
      )}
      {(isGm || isOwn) && holdsWords && !struck && (
        <DialogButton id={`strike:${id}`} look="quiet" label="Strike" title="Strike these words">
          <StrikeForm entry={entry} />
        </DialogButton>
      )}
      {isGm && leads && !isPost && !undone && !PERMANENT.test(type) && (
        <DialogButton id={`undo:${id}`} look="quiet" label="Undo">
          <UndoForm entry={entry} />
        </DialogButton>
      )}
    </>
  );
}
