import { type DataOf, type GameEvent, subjectOf } from '../campaign/journal';
import { Requests } from '../requests/documents';
import { RequestCalled } from '../requests/events';
import type { Request } from '../requests/request';
import type { Picture } from '../secrets/picture';
import { STRUCK } from '../secrets/typed-words';
import type { Seen } from '../secrets/veil';
import { readEach } from '../state/source';
import { Notes } from '../story/notes';
import { NarrationPosted } from '../story/posts';

// Turns a stretch of the journal into a story: each thing once, as it ended.

export interface Telling extends GameEvent {
  /** For a call for rolls: how it was answered. */
  answers: GameEvent[];
  /** True if its caption came from an earlier telling. */
  recaptioned?: boolean;
}

export const isNote = (
  event: GameEvent,
): event is GameEvent & { noteId: string; title: string; text: string } =>
  event.type.startsWith('note.') && 'text' in event;

const groupIdOf = (event: GameEvent, type: string): string | undefined =>
  event.type === type && 'groupId' in event ? String(event.groupId) : undefined;

/** A handout is told as it now reads. One that has been taken back is no part of the story. */
function withPresentNotes(picture: Picture, events: GameEvent[]): GameEvent[] {
  return readEach(events, (event) => {
    if (!isNote(event)) return [event];
    const note = event.text === STRUCK ? undefined : picture.get(Notes, event.noteId);
    return note ? [{ ...event, title: note.title, text: note.text }] : [];
  }).flat();
}

/** A call with no words of the GM's is story only if it has led to a roll, or still may. */
function withoutIdleCalls(picture: Picture, events: GameEvent[]): GameEvent[] {
  return readEach(events, (event) => {
    if (event.type !== RequestCalled.type) return [event];
    const { callText, requestIds } = event as GameEvent & DataOf<typeof RequestCalled>;
    if (callText !== null || event.caption !== null) return [event];
    const isIdle = (request: Seen<Request> | undefined) =>
      request && (request.posterId !== null || ['DECLINED', 'WITHDRAWN'].includes(request.status));
    return picture.getMany(Requests, requestIds).every(isIdle) ? [] : [event];
  }).flat();
}

/**
 * `page` is what to tell. `nearby` is the same with the events on either side of it and the bookkeeping among
 * them, so that a thing which is told again on the next page is left to that page.
 */
export function storyOf(picture: Picture, page: GameEvent[], nearby: GameEvent[]): Telling[] {
  const stands = ({ undone, type }: GameEvent) => !undone && type !== 'command.undone';
  const tellings = new Map<string, GameEvent[]>();
  const callAt = new Map<number, string>();
  for (const event of nearby.filter(stands)) {
    const [subject, groupId] = [subjectOf(event), groupIdOf(event, 'request.settled')];
    if (subject !== undefined && !event.bookkeeping)
      tellings.set(subject, [...(tellings.get(subject) ?? []), event]);
    if (groupId !== undefined) callAt.set(event.revision, groupId);
  }

  const story: Telling[] = [];
  const calls = new Map<string | undefined, Telling>();
  for (const event of withoutIdleCalls(picture, withPresentNotes(picture, page.filter(stands)))) {
    const told = (event.bookkeeping ? undefined : tellings.get(subjectOf(event) ?? '')) ?? [event];
    if (told.at(-1)?.id !== event.id) continue;
    // What a roll was for is said when it is first made. It goes with the outcome.
    const { id, caption } = told.find((each) => each.caption !== null) ?? event;
    const telling = { ...event, caption, recaptioned: id !== event.id, answers: [] };
    const call = told.map(({ revision }) => calls.get(callAt.get(revision))).find(Boolean);
    if (call && event.type !== NarrationPosted.type) call.answers.push(telling);
    else story.push(telling);
    const groupId = groupIdOf(event, 'request.called');
    if (groupId !== undefined) calls.set(groupId, telling);
  }
  return story;
}
