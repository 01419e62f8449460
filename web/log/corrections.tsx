import type { Entry } from '../api/journal';
import { useSession } from '../api/session';
import { CommonAction } from '../gm/common-action';
import { useTable } from '../table/table';
import { linesOf } from './words';

// These only choose where to draw a button. Each form then says whether it can be done.

/** Undo does not reach seats, settings, webhooks, the dice's seed or other corrections. */
const PERMANENT = /^(seat|campaign|webhook|command|event)\.|^dice\.(entropy|seed)\./;

/** Reveal, Edit, Strike and Undo, for whoever may use them. `leads` is true of a command's first event. */
export function Corrections({ entry, leads }: { entry: Entry; leads: boolean }) {
  const { isGm, viewer } = useTable();
  const { id: eventId, type, revision, struck, undone, caption, reason, actor } = entry;
  const isOwn = actor?.id === viewer.id;
  const isPost = type === 'narration.posted';
  // A GM may strike the words in any line of the story, such as a demand or an episode's title.
  const holdsWords =
    isPost ||
    (leads && (caption ?? reason) !== null) ||
    (isGm && !entry.bookkeeping && entry.rolls.length === 0 && !type.startsWith('note.'));
  const entries = useSession().journal.entries.value;
  const isSecretRoll =
    entry.secret && entry.rolls.length > 0 && !entries.some(({ revealedId }) => revealedId === eventId);
  const formLook = {
    Outlook: () => <blockquote class="prose quoted">{entry.text ?? linesOf(entry)[0]}</blockquote>,
  };
  return (
    <>
      {isGm && isSecretRoll && !undone && (
        <CommonAction
          does="rollReveal"
          about={{ eventId }}
          look="quiet"
          label="Reveal"
          name="Reveal the roll"
          instant
        />
      )}
      {isOwn && isPost && !struck && (
        <CommonAction does="narrationEdit" about={{ eventId }} look="quiet" label="Edit" />
      )}
      {(isGm || isOwn) && holdsWords && !struck && (
        <CommonAction
          does="eventStrike"
          about={{ eventId }}
          look="quiet"
          label="Strike"
          formLook={formLook}
        />
      )}
      {isGm && leads && !isPost && !undone && !PERMANENT.test(type) && (
        <CommonAction does="commandUndo" about={{ revision }} look="quiet" formLook={formLook} />
      )}
    </>
  );
}
