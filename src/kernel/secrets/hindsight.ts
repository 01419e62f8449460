import type { Commit, StoredEvent } from '../campaign/journal';
import type { LedgerEntry } from '../campaign/ledger';
import { describeRoll, rollsIn } from '../dice/rolls';
import { RequestCalled, RequestReplied } from '../requests/events';
import { type Document, type Kind, open } from '../state/documents';
import { readEach, type Source } from '../state/source';
import { postEditId, PostEdits, strikeId, Strikes } from '../story/corrections';
import { Notes, readersOf } from '../story/notes';
import { type Narration, NarrationPosted } from '../story/posts';
import { type Audience, gmAnd, narrowest, reaches, type Viewer } from './audiences';
import { STRUCK, withoutWords } from './typed-words';

// The journal never changes, but how it reads does: words are struck, posts are edited, and notes lose readers.

const STRUCK_LINE = 'Something is struck from the record.';
const PARTLY_STRUCK = '(Words that went with this are struck.)';
const WITHDRAWN_LINE = 'A note is struck from the record, since it was taken back.';

export const noteIdOf = ({ type, data }: Pick<StoredEvent, 'type' | 'data'>): string | undefined =>
  type.startsWith('note.') && 'noteId' in data ? String(data.noteId) : undefined;

const isPost = ({ type }: StoredEvent) => type === NarrationPosted.type;

const isSaidWithRequest = ({ type, data }: StoredEvent) =>
  type === RequestReplied.type ||
  (type === RequestCalled.type && 'callText' in data && data.callText !== null);

/** Such an event is little but its words, so undoing it strikes it. */
export const isAllWords = (event: StoredEvent): boolean =>
  isPost(event) || isSaidWithRequest(event) || noteIdOf(event) !== undefined;

function newest<Doc extends Document>(source: Source, kind: Kind<Doc>, id: string): Doc | undefined {
  const [stored] = source.newestDocuments([id]);
  return stored?.kind === kind.name ? open(kind, stored) : undefined;
}

function blanked({ lines, ...event }: StoredEvent, line: string): StoredEvent {
  const data = withoutWords(event.data);
  const dice = rollsIn(data).map((roll) => describeRoll({ ...roll, droppedBecause: null, modifiers: [] }));
  const stand = dice.length > 0 ? ` Its dice stand: ${dice.join('; ').replaceAll(' = ', ', total ')}.` : '';
  return { ...event, data, summary: line + stand, struck: true };
}

const uncaptioned = (event: StoredEvent): StoredEvent => ({
  ...event,
  summary: `${event.summary} ${PARTLY_STRUCK}`,
  lines: event.lines && [...event.lines, PARTLY_STRUCK],
  struck: true,
});

function edited(event: StoredEvent, text: string): StoredEvent {
  const data = { ...(event.data as Narration), text, edited: true };
  return { ...event, data, summary: NarrationPosted.summarize(data) };
}

/** Who may read a note's words now. A deleted note's are the GM's. */
function presentReaders(source: Source, noteId: string): Audience | null {
  const note = newest(source, Notes, noteId);
  return note ? readersOf(note) : gmAnd();
}

function reread(source: Source, viewer: Viewer, commit: Commit): Commit {
  const { revision, undoneAt, actor } = commit;
  const strike = newest(source, Strikes, strikeId(revision));
  const edit = commit.events.some(isPost) ? newest(source, PostEdits, postEditId(revision)) : undefined;
  const writers = gmAnd(actor?.id ?? null);
  /** For each event that has lost readers, those who are left. */
  const left: Audience[] = [];

  const events = commit.events.map((stored) => {
    const event = edit && isPost(stored) ? edited(stored, edit.text) : stored;
    const noteId = noteIdOf(event);
    const readers = noteId === undefined ? null : presentReaders(source, noteId);
    const whole = (undoneAt !== null && isAllWords(event)) || strike?.blankedIds.includes(event.id);
    const struck = whole || strike?.struckIds.includes(event.id);
    if (!struck && !readers) return event;
    left.push(...(readers ? [readers] : []), ...(struck ? [writers] : []));
    if (!reaches(readers, viewer)) return blanked(event, WITHDRAWN_LINE);
    if (!struck) return { ...event, sinceSecret: true as const };
    if (reaches(writers, viewer)) return { ...event, struck: true as const, sinceSecret: true as const };
    return whole ? blanked(event, STRUCK_LINE) : uncaptioned(event);
  });

  const narrowed = (words: Commit['caption']) =>
    words && { ...words, audience: narrowest(words.audience, ...left) };
  return { ...commit, events, caption: narrowed(commit.caption), reason: narrowed(commit.reason) };
}

/** The commits as they read today, for this viewer. */
export function inHindsight(source: Source, viewer: Viewer, commits: Commit[]): Commit[] {
  // One round trip for all of them.
  source.newestDocuments(
    commits.flatMap(({ revision, events }) => [
      strikeId(revision),
      ...events.flatMap((event) => (isPost(event) ? postEditId(revision) : (noteIdOf(event) ?? []))),
    ]),
  );
  return commits.map((commit) => reread(source, viewer, commit));
}

export function entriesInHindsight(source: Source, viewer: Viewer, entries: LedgerEntry[]): LedgerEntry[] {
  if (viewer?.role === 'GM') return entries;
  return readEach(entries, (entry) => {
    const strike = newest(source, Strikes, strikeId(entry.revision));
    return strike?.ledger && !reaches(gmAnd(strike.writerId), viewer) ? { ...entry, reason: STRUCK } : entry;
  });
}
