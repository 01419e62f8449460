import { characterChoices, type ChoiceSearch, type Offer, offer, readersOf, seatChoices } from '../forms';
import type { Game } from '../game';
import { gmAnd } from '../secrets/audiences';
import type { Picture } from '../secrets/picture';
import { noteCreate, noteDelete, notePassOn, noteUpdate } from '../story/note-commands';
import { editorsOf, mayEdit, type Note, Notes } from '../story/notes';
import { signsOfReadable } from '../story/queries';
import { nameContains, toldApart } from '../text/names';
import { excerpt } from './entries';

const group = 'Notes';

function noteChoices(picture: Picture, wanted: (note: Note) => boolean): ChoiceSearch<string> {
  const choiceOf = ({ id, text }: Note, label: string) => ({
    value: id,
    label,
    detail: () => excerpt(text.slice(0, 200)),
  });
  return {
    find(typed, limit) {
      const matches = (note: Note) => wanted(note) && (typed === null || nameContains(note.title, typed));
      const found = picture.find(
        Notes,
        { containing: signsOfReadable(picture.viewer), newestFirst: true, limit },
        matches,
      );
      return toldApart(found.map((note) => ({ note, name: note.title }))).map(({ note, name }) =>
        choiceOf(note, name),
      );
    },
    get(value) {
      const note = typeof value === 'string' ? picture.get(Notes, value) : undefined;
      return note && wanted(note) ? choiceOf(note, note.title) : undefined;
    },
  };
}

/** The players whom a note can be shared with, and any other seat that has it already. */
const readerChoices = (picture: Picture, exceptId: string | undefined, having: string[] = []) =>
  seatChoices(picture, ({ id, role }) => having.includes(id) || (role === 'PLAYER' && id !== exceptId));

const write = (game: Game, picture: Picture): Offer =>
  offer(noteCreate, {
    label: 'Write a note',
    group,
    hint: 'Preparation, a jotting, a clue or a handout. It is private until you share it.',
    ask(form) {
      const ownId = picture.viewer?.id;
      const everyone = form.ask('public');
      const seatIds = everyone ? null : form.ask('seatIds', { choices: readerChoices(picture, ownId) });
      const seenBy = readersOf(picture, everyone ? null : gmAnd(ownId ?? null, ...(seatIds ?? [])));
      form.ask('title', { seenBy });
      form.ask('text', { seenBy });
      form.ask('characterId', { choices: characterChoices(picture, game.characters) });
    },
  });

const change = (game: Game, picture: Picture): Offer =>
  offer(noteUpdate, {
    label: 'Edit or share a note',
    group,
    hint: 'A new reader sees it as it now stands. Whoever loses it loses it from their log too.',
    ask(form) {
      const noteId = form.ask('noteId', {
        choices: noteChoices(picture, (note) => mayEdit(note, picture.viewer)),
        ifNone: 'You have no note to edit.',
      });
      const note = noteId === null ? undefined : picture.get(Notes, noteId);
      if (!note) return;
      const everyone = form.ask('public', { default: note.public });
      const choices = readerChoices(picture, editorsOf(note).seatIds[0], note.seatIds);
      const having = note.seatIds.filter((id) => choices.some(({ value }) => value === id));
      const seatIds = everyone ? null : (form.ask('seatIds', { choices, default: having }) ?? []);
      if (seatIds) form.set('seatIds', seatIds);
      const seenBy = readersOf(picture, seatIds && gmAnd(...editorsOf(note).seatIds, ...seatIds));
      form.ask('title', { default: note.title, required: true, seenBy });
      form.ask('text', { default: note.text, required: true, seenBy });

      // Naming the character again would tell the readers of a tie that they were not to know.
      const cast = characterChoices(picture, game.characters);
      const tied = note.characterId !== null && cast.get(note.characterId) ? note.characterId : null;
      const characterId = form.ask('characterId', { choices: cast, default: tied });
      const kept = characterId === tied;
      const telling =
        kept &&
        tied !== null &&
        note.aboutSecret &&
        form.flag('tellAbout', 'Tell its readers whom it is about', { advanced: true });
      if (kept && !telling) form.set('characterId', null);
      if (!kept && characterId === null) form.set('clearCharacter', true);
      form.ask('version', { default: note.version });
    },
  });

export const noteActions = (game: Game, picture: Picture): Offer[] => [
  write(game, picture),
  change(game, picture),
  offer(notePassOn, {
    label: 'Pass on a note',
    group,
    hint: 'Shows a clue to other players. Its author and the GM are told.',
    confirm:
      picture.viewer?.role === 'GM'
        ? undefined
        : 'Only its author or the GM can take it back from them. Go on?',
    ask(form) {
      form.ask('noteId', {
        choices: noteChoices(picture, (note) => !note.public),
        ifNone: 'You have no note that is not shown to everyone.',
      });
      form.ask('seatIds', { choices: readerChoices(picture, picture.viewer?.id), min: 1 });
    },
  }),
  offer(noteDelete, {
    label: 'Delete a note',
    group,
    hint: "It leaves its readers' logs too.",
    confirm: 'Delete this note? Only the GM can undo that.',
    ask: (form) =>
      form.ask('noteId', {
        choices: noteChoices(picture, (note) => mayEdit(note, picture.viewer)),
        ifNone: 'You have no note to delete.',
      }),
  }),
];
