import type { Viewer } from '../secrets/audiences';
import { emptyPage, type Page, pageAmong, pageArgs, pageOf } from '../queries/paging';
import { defineQuery } from '../referee/query';
import { about, id, maybe, record } from '../input/shapes';
import { matches, searchTerms } from '../text/search';
import { searchArg } from '../queries/search';
import { Episodes } from './episodes';
import { type Note, Notes } from './notes';

/** What a note that the viewer may read has in it, so that the others are never loaded. The veil has the last word. */
export function signsOfReadable(viewer: Viewer): object[] {
  if (viewer?.role === 'GM') return [{}];
  return [{ public: true }, ...(viewer ? [{ authorId: viewer.id }, { seatIds: [viewer.id] }] : [])];
}

export const note = defineQuery({
  name: 'note',
  args: record({ id: about(id, 'Note', "The note's id.") }),
  answer: (args, picture) => picture.get(Notes, args.id) ?? null,
});

export const notes = defineQuery({
  name: 'notes',
  args: record({
    ...pageArgs,
    characterId: about(maybe(id), 'About', 'Only those about this character.'),
    search: searchArg('their title or text'),
  }),
  answer({ characterId, search, ...page }, picture, { game }): Page<Note> {
    if (characterId !== null && !picture.character(game.characters, characterId)) return emptyPage(page);
    const tie = characterId === null ? {} : { characterId };
    const containing = signsOfReadable(picture.viewer).map((signs) => ({ ...signs, ...tie }));
    // The tie itself may be a secret.
    const tied = (seen: Note) => characterId === null || seen.characterId === characterId;
    const terms = searchTerms(search ?? '');
    const wanted = (seen: Note) =>
      tied(seen) && (terms.length === 0 || matches(terms, seen.title, seen.text));
    return pageAmong(
      { get: (noteId) => picture.get(Notes, noteId), find: (filter) => picture.find(Notes, filter, wanted) },
      { ...page, containing },
    );
  },
});

export const episodes = defineQuery({
  name: 'episodes',
  args: record(pageArgs),
  answer: (args, picture) => pageOf(picture, Episodes, args),
});
