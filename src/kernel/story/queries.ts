import type { Viewer } from '../secrets/audiences';
import { emptyPage, type Page, pageAmong, pageArgs, pageOf } from '../queries/paging';
import { defineQuery } from '../referee/query';
import { id, maybe, record } from '../input/shapes';
import { Episodes } from './episodes';
import { type Note, Notes } from './notes';

/** What a note that the viewer may read has in it, so that the others are never loaded. The veil has the last word. */
function signsOfReadable(viewer: Viewer): object[] {
  if (viewer?.role === 'GM') return [{}];
  return [{ public: true }, ...(viewer ? [{ authorId: viewer.id }, { seatIds: [viewer.id] }] : [])];
}

export const note = defineQuery({
  name: 'note',
  args: record({ id }),
  answer: (args, picture) => picture.get(Notes, args.id) ?? null,
});

export const notes = defineQuery({
  name: 'notes',
  args: record({ ...pageArgs, characterId: maybe(id) }),
  answer({ characterId, ...page }, picture, { game }): Page<Note> {
    if (characterId !== null && !picture.character(game.characters, characterId)) return emptyPage(page);
    const about = characterId === null ? {} : { characterId };
    const containing = signsOfReadable(picture.viewer).map((signs) => ({ ...signs, ...about }));
    // The tie itself may be a secret.
    const wanted = (seen: Note) => characterId === null || seen.characterId === characterId;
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
