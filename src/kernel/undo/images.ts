import { type Document, formatOf, type Kind, open } from '../state/documents';
import type { Change } from '../state/draft';
import type { Ruleset } from '../referee/ruleset';
import type { LedgerEntry } from '../campaign/ledger';
import type { BeforeImage, BeforeImages } from './before-images';
import { changedParts, type Part, valueAt } from './parts';
import { mentionOf } from './paths';

export type { BeforeImage, BeforeImages, PartImage } from './before-images';

/** The part of a game's undo rules that every command needs. */
interface Imaging extends Ruleset {
  undo?: { blank(kind: Kind, id: string): Document | undefined };
}

/** The ids that a value holds, going by the names of its fields. */
export function idsIn(value: unknown, field = ''): string[] {
  if (typeof value === 'string') return /^id$|Ids?$/.test(field) && field !== 'ruleId' ? [value] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => idsIn(inner, Array.isArray(value) ? field : key));
}

function imageOf(game: Imaging, id: string, { kind, before, after }: Change): BeforeImage | undefined {
  const blank = game.undo?.blank(kind, id);
  const former = before ? open(kind, before) : blank;
  if (!former || !after) return (before ?? after) ? { id, kind: kind.name, before } : undefined;
  const parts = changedParts(former, after);
  return parts.length > 0 || !before ? { id, kind: kind.name, format: formatOf(kind), parts } : undefined;
}

function idsNamed(image: BeforeImage, { kind, before, after }: Change): string[] {
  const whose = idsIn(Reflect.get(after ?? before?.data ?? {}, 'characterId'), 'characterId');
  // What stands in an undo's way is told to the GM, who may not learn what a sealed choice names.
  if (!after || kind.neverExported) return whose;
  const idsAt = (part: Part) => {
    const inList = Array.isArray(Reflect.get(after, part.field));
    return idsIn(valueAt(after, part), inList ? part.field : (part.key ?? part.field));
  };
  const named = 'parts' in image ? image.parts.flatMap(idsAt) : idsIn(after);
  return [...whose, ...named].filter((id) => id !== image.id);
}

/** What was revealed cannot be sealed again, so its image is as if the command had made it. */
export function beforeImagesOf(
  game: Imaging,
  changes: ReadonlyMap<string, Change>,
  revealedIds: ReadonlySet<string>,
  entries: LedgerEntry[],
): BeforeImages {
  const documents: BeforeImage[] = [];
  const mentions = new Set<string>();
  for (const [id, change] of changes) {
    const image = revealedIds.has(id)
      ? { id, kind: change.kind.name, before: null }
      : imageOf(game, id, change);
    if (!image) continue;
    documents.push(image);
    for (const named of idsNamed(image, change)) mentions.add(mentionOf(named, change.kind));
  }
  return { documents, entries, mentions: [...mentions] };
}
