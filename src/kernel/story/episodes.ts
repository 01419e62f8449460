import * as v from 'valibot';
import { defineKind } from '../state/documents';
import { int } from '../input/shapes';
import { shown } from '../secrets/veil';

const shape = v.object({
  id: v.string(),
  number: int(1),
  title: v.string(),
  /** The revision that began it. It lasts until the next one begins. */
  revision: int(1),
  beganAt: v.pipe(v.string(), v.isoTimestamp()),
});
export type Episode = v.InferOutput<typeof shape>;

export const Episodes = defineKind<Episode>({
  name: 'episode',
  noun: 'episode',
  shape,
  knownTo: 'everyone',
  fields: shown('id', 'number', 'title', 'revision', 'beganAt'),
});

export const episodeHeading = ({ number, title }: Pick<Episode, 'number' | 'title'>): string =>
  `Episode ${number}: ${title}`;
