import * as v from 'valibot';
import { defineCommand } from '../referee/command';
import { LIMITS } from '../rules/limits';
import { COMMON_REFUSALS, FORBIDDEN, INVALID_INPUT, NOT_FOUND } from '../rules/refusals';
import type { Scene } from '../referee/scene';
import { flag, id, int, list, longText, maybe, name, or, record } from '../input/shapes';
import { findListeners } from './listeners';
import { announceUpdate, contentsOf, nameOf, NoteCreated, NoteDeleted } from './note-events';
import { mayEdit, type Note, Notes, readersOf } from './notes';

const text = longText(LIMITS.storyLength);
const seatIds = list(id, LIMITS.seats);

function findOwnNote(scene: Scene, noteId: string): Note | undefined {
  const field = 'noteId';
  const seen = scene.picture.get(Notes, noteId);
  if (!seen) return scene.refuse(NOT_FOUND('There is no such note in this campaign.', { field }));
  if (mayEdit(seen, scene.actor)) return scene.state.require(Notes, noteId);
  return scene.refuse(FORBIDDEN('Only its author or the GM may change a note.', { field }));
}

/** Whether the character that a note is being tied to is hidden. */
const isHidden = (scene: Scene, characterId: string | null): boolean =>
  characterId !== null &&
  scene.find(scene.game.characters, characterId, 'characterId')?.visibility === 'HIDDEN';

export const noteCreate = defineCommand({
  name: 'noteCreate',
  by: 'PLAYER',
  input: record({ title: name, text, characterId: maybe(id), seatIds: or(seatIds, []), public: flag() }),
  decide(input, scene) {
    const aboutSecret = isHidden(scene, input.characterId);
    const readers = findListeners(scene, input.seatIds).map((seat) => seat.id);
    return (turn) => {
      const note = turn.add(Notes, {
        ...input,
        seatIds: readers,
        authorId: scene.actor.id,
        version: 1,
        byGm: scene.byGm,
        aboutSecret,
      });
      turn.announce(NoteCreated, contentsOf(turn, note), readersOf(note));
      return { note: turn.picture.require(Notes, note.id) };
    };
  },
});

export const noteUpdate = defineCommand({
  name: 'noteUpdate',
  by: 'PLAYER',
  input: record({
    noteId: id,
    version: maybe(int(1)),
    title: maybe(name),
    text: maybe(text),
    characterId: maybe(id),
    clearCharacter: flag(),
    seatIds: maybe(seatIds),
    public: maybe(v.boolean('must be true or false')),
  }),
  decide({ noteId, version, clearCharacter, ...input }, scene) {
    if (Object.values(input).every((value) => value === null) && !clearCharacter) {
      scene.refuse(INVALID_INPUT('Give something to change, such as a title or a text.', { field: 'title' }));
    }
    const aboutSecret = isHidden(scene, input.characterId);
    if (input.characterId !== null && clearCharacter) {
      scene.refuse(INVALID_INPUT('Give a character or clear it, but not both.', { field: 'clearCharacter' }));
    }
    const former = findOwnNote(scene, noteId);
    if (!former) return undefined;
    if (version !== null && version !== former.version) {
      const why = `"${former.title}" has been changed since you opened it. Read it again, and then save your text.`;
      scene.refuse(COMMON_REFUSALS.NOTE_CHANGED(why, { field: 'version' }));
    }
    const readers =
      input.seatIds && findListeners(scene, input.seatIds, former.seatIds).map((seat) => seat.id);
    return (turn) => {
      const note = turn.update(Notes, noteId, {
        title: input.title ?? former.title,
        text: input.text ?? former.text,
        characterId: clearCharacter ? null : (input.characterId ?? former.characterId),
        seatIds: readers ?? former.seatIds,
        public: input.public ?? former.public,
        version: former.version + 1,
        aboutSecret: input.characterId === null && !clearCharacter ? former.aboutSecret : aboutSecret,
      });
      announceUpdate(turn, former, note);
      return { note: turn.picture.require(Notes, noteId) };
    };
  },
});

export const noteDelete = defineCommand({
  name: 'noteDelete',
  by: 'PLAYER',
  input: record({ noteId: id }),
  decide({ noteId }, scene) {
    const note = findOwnNote(scene, noteId);
    if (!note) return undefined;
    return (turn) => {
      turn.remove(Notes, noteId);
      turn.conceals();
      turn.emit(NoteDeleted, nameOf(note), readersOf(note));
      return { note: scene.picture.require(Notes, noteId) };
    };
  },
});
