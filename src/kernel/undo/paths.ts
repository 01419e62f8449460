import { charactersIn } from '../campaign/characters';
import type { Kind } from '../state/documents';
import type { Commit } from '../campaign/journal';
import type { BeforeImage } from './before-images';

// A path names what a command touched, so that the store can find the commands in an undo's way without
// loading the others. Two paths meet if one starts with the other.

type Named = Pick<Kind, 'name'>;

/** Any document of a kind, or one document, or one of its fields, or one entry of that field. */
export const pathTo = (kind: Named, ...steps: string[]): string => `${[kind.name, ...steps].join('/')}/`;

/** Any document of a kind whose id starts so. */
export const pathToIds = (kind: Named, start: string): string => `${kind.name}/${start}`;

/** A change that names this id, to any document or to one of a kind. */
export const mentionOf = (id: string, by?: Named): string => `@${id}/${by ? `${by.name}/` : ''}`;

export const pathsMeet = (a: string, b: string): boolean => a.startsWith(b) || b.startsWith(a);

export function pathsIn(image: BeforeImage): string[] {
  const kind = { name: image.kind };
  if (!('parts' in image)) return [pathTo(kind, image.id)];
  return image.parts.map(({ field, key }) =>
    pathTo(kind, image.id, field, ...(key === undefined ? [] : [key])),
  );
}

/** All that a command touched. Empty if it cannot be undone, or changed nothing. */
export function pathsTouched({ beforeImages, events }: Pick<Commit, 'beforeImages' | 'events'>): string[] {
  if (!beforeImages) return [];
  const { documents } = beforeImages;
  // Format 1 kept no mentions, so each change is taken to mention everyone whom the events name.
  const mentions =
    beforeImages.mentions ??
    charactersIn(events.map(({ data }) => data)).flatMap(({ id }) =>
      documents.map(({ kind }) => mentionOf(id, { name: kind })),
    );
  return [...new Set([...documents.flatMap(pathsIn), ...mentions])];
}
