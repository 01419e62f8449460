import type { Document, Kind } from '../state/documents';
import type { Change } from '../state/draft';
import type { Ruleset } from './ruleset';
import type { Picture } from '../secrets/picture';
import { readEach } from '../state/source';

/** The characters whose sheets the viewer of both pictures can tell have changed, in the order they were touched. */
export function changedCharacterIds(
  { characters }: Ruleset,
  changes: ReadonlyMap<string, Change>,
  before: Picture,
  after: Picture,
): string[] {
  const seenIn = (picture: Picture, kind: Kind, id: string): Document | undefined =>
    kind === (characters as Kind) ? picture.character(characters, id) : picture.get(kind, id);
  const shown = [...changes].filter(
    ([, { kind }]) => kind === (characters as Kind) || kind.shownOnSheetOf !== undefined,
  );
  const ids = readEach(shown, ([id, { kind, before: stored }]) => {
    const [former, latter] = [stored ? seenIn(before, kind, id) : undefined, seenIn(after, kind, id)];
    const document = latter ?? former;
    if (!document || JSON.stringify(former) === JSON.stringify(latter)) return [];
    return [kind.shownOnSheetOf?.(document) ?? id];
  });
  return [...new Set(ids.flat())];
}
