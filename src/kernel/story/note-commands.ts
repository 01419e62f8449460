import { defineCommand } from '../referee/command';
import { gmAnd } from '../secrets/audiences';
import { LIMITS } from '../rules/limits';
import { COMMON_REFUSALS, FORBIDDEN, INVALID_INPUT, NOT_FOUND } from '../rules/refusals';
import type { Scene } from '../referee/scene';
import { about, commandInput, flag, id, int, list, longText, maybe, name, or, yesNo } from '../input/shapes';
import { findListeners } from './listeners';
import { announceUpdate, contentsOf, nameOf, NoteCreated, NoteDeleted, NotePassedOn } from './note-events';
import { editorsOf, mayEdit, type Note, Notes, readersOf } from './notes';

const text = longText(LIMITS.storyLength);
const seatIds = list(id, LIMITS.seats);
const whichNote = about(id, 'Note', "The note's id.");
const ABOUT = {
  hint: 'Files it under a character. If they are hidden, its readers are not told.',
  advanced: true,
};

function findNote(scene: Scene, noteId: string): Note | undefined {
  if (scene.picture.get(Notes, noteId)) return scene.state.require(Notes, noteId);
  return scene.refuse(NOT_FOUND('There is no such note in this campaign.', { field: 'noteId' }));
}

function findOwnNote(scene: Scene, noteId: string): Note | undefined {
  const note = findNote(scene, noteId);
  if (!note || mayEdit(note, scene.actor)) return note;
  return scene.refuse(FORBIDDEN('Only its author or the GM may change a note.', { field: 'noteId' }));
}

/** Whether the character that a note is being tied to is hidden. */
const isHidden = (scene: Scene, characterId: string | null): boolean =>
  characterId !== null &&
  scene.find(scene.game.characters, characterId, 'characterId')?.visibility === 'HIDDEN';

export const noteCreate = defineCommand({
  name: 'noteCreate',
  by: 'PLAYER',
  input: commandInput('A new note. Unless it is shared, only you and the GM read it.', {
    title: about(name, 'Title', 'What it is called, on one line.'),
    text: about(text, 'Text', `Plain text of up to ${LIMITS.storyLength} characters. Line breaks are kept.`),
    characterId: about(
      maybe(id),
      'About',
      'The character that it is about. A reader from whom they are hidden is not told.',
      ABOUT,
    ),
    seatIds: about(or(seatIds, []), 'Share with', 'The seats to share it with.'),
    public: about(flag(), 'Show it to everyone', 'Shares it with everyone.'),
  }),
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
  input: commandInput('Changes to a note. What is left out stays as it is.', {
    noteId: whichNote,
    version: about(
      maybe(int(1)),
      'Version edited',
      'The version that you edited. If someone has changed the note since: NOTE_CHANGED.',
      {
        hint: "It keeps you from overwriting someone else's edit.",
        advanced: true,
      },
    ),
    title: about(maybe(name), 'Title', 'Its new title.'),
    text: about(maybe(text), 'Text', 'Its new text, whole.'),
    characterId: about(
      maybe(id),
      'About',
      'The character that it is now about. Naming one who is no longer hidden tells its readers of the tie.',
      ABOUT,
    ),
    clearCharacter: about(flag(), 'About nobody', 'Unties it from its character.'),
    seatIds: about(
      maybe(seatIds),
      'Share with',
      'All the seats that it is now shared with. Any other loses it.',
    ),
    public: about(maybe(yesNo), 'Show it to everyone', 'Whether everyone may now read it.'),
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
  input: commandInput('The note to delete.', { noteId: whichNote }),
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

export const notePassOn = defineCommand({
  name: 'notePassOn',
  by: 'PLAYER',
  input: commandInput('A note that you may read, and whom to show it to.', {
    noteId: whichNote,
    seatIds: about(seatIds, 'Show it to', 'The seats that gain it. Those who have it keep it.'),
  }),
  decide(input, scene) {
    const { actor } = scene;
    const former = findNote(scene, input.noteId);
    const toSeats = findListeners(scene, input.seatIds).filter((seat) => seat.id !== actor.id);
    if (!former) return undefined;
    if (former.public)
      scene.refuse(INVALID_INPUT('Everyone can read that note already.', { field: 'noteId' }));
    if (input.seatIds.every((seatId) => seatId === actor.id)) {
      scene.refuse(INVALID_INPUT('Name someone to show it to.', { field: 'seatIds' }));
    }
    // It goes the same way for a seat that has the note already, since the giver may not know who has.
    const gaining = toSeats.map((seat) => seat.id);
    return (turn) => {
      const note = turn.update(Notes, former.id, {
        seatIds: [...new Set([...former.seatIds, ...gaining])],
        version: former.version + 1,
      });
      const hearers = gmAnd(actor.id, ...editorsOf(note).seatIds, ...gaining);
      turn.announce(NotePassedOn, { ...contentsOf(turn, note), seatName: actor.name, toSeats }, hearers);
      return { note: turn.picture.require(Notes, note.id) };
    };
  },
});
