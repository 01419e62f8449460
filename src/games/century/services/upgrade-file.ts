import * as v from 'valibot';
import { parseAt, type Path } from '../../../kernel/saves/faults';
import type { CampaignFile } from '../../../kernel/saves/format';
import { same } from '../../../kernel/undo/parts';
import { homebrewTypeId, HomebrewTypes, type OwnType, ownTypeShape } from './catalog';
import { Characters } from './character';
import { Clocks, knockoutId, Knockouts } from './clock';

// Format 1 kept all homebrew types in one document, and all knockouts in the clock. Format 2 read those lists beside
// its own documents. Here each entry becomes a document, and what undo would put back is recast to match.
// A migration does the same for a database.

type Stored = CampaignFile['documents'][number];
type Image = NonNullable<CampaignFile['secrets']>['beforeImages'][number]['documents'][number];

const TYPE_LIST = 'century.types';

function typeDocument(entry: OwnType): Stored {
  const id = homebrewTypeId(entry.type.key);
  return { id, kind: HomebrewTypes.name, format: 1, data: { id, key: entry.type.key, entry } };
}

function knockoutDocument(characterId: string): Stored {
  const id = knockoutId(characterId);
  return { id, kind: Knockouts.name, format: 1, data: { id, characterId } };
}

const listsShape = v.object({
  entries: v.optional(v.array(ownTypeShape), []),
  knockedOutIds: v.optional(v.array(v.string()), []),
});

/** The documents that a list of types, or a clock, stands for. */
function listedIn(holder: Stored | null | undefined, at: Path): Stored[] {
  const { entries, knockedOutIds } = parseAt([...at, 'data'], listsShape, holder?.data ?? {});
  return [...entries.map(typeDocument), ...knockedOutIds.map(knockoutDocument)];
}

const isHolder = ({ kind }: { kind: string }) => kind === TYPE_LIST || kind === Clocks.name;
const withId = <One extends { id: string }>(all: One[], id: string) => all.find((one) => one.id === id);

/** What it takes to get from one set of documents back to an earlier one. */
const imagesBetween = (before: Stored[], after: Stored[]): Image[] => [
  ...after.filter(({ id }) => !withId(before, id)).map(({ id, kind }) => ({ id, kind, before: null })),
  ...before.flatMap((former): Image[] => {
    const { id, kind } = former;
    const later = withId(after, id);
    return same(former, later) ? [] : [{ id, kind, before: former, ...(later && { replaced: true }) }];
  }),
];

/** Format 2 overrode a listed entry with a document, and marked a removed type by one with a null `entry`. */
function withoutOverride(image: Image, listed: Stored[], removes: boolean, at: Path): Image[] {
  const { id, kind } = image;
  if ('parts' in image) {
    const part = image.parts.find(
      ({ field, key }) => kind === HomebrewTypes.name && field === 'entry' && key === undefined,
    );
    if (!part) return [image];
    return [{ id, kind, before: part.value ? typeDocument(parseAt(at, ownTypeShape, part.value)) : null }];
  }
  const before = withId(listed, id);
  if (image.before || !before) return [image];
  return kind === Knockouts.name ? [] : [{ id, kind, before, ...(!removes && { replaced: true }) }];
}

/** Goes back through the commands that stand, keeping each list as it was at the time. */
function upgradeImages(
  { journal }: CampaignFile,
  secrets: NonNullable<CampaignFile['secrets']>,
  lists: Map<string, Stored[]>,
) {
  const newestFirst = [...secrets.beforeImages.entries()].toReversed().map(([index, images]) => {
    const at = ['secrets', 'beforeImages', index];
    const removes = journal[images.revision - 1]?.command === 'centuryTypeRemove';
    const listed = [...lists.values()].flat();
    const documents = images.documents.flatMap((image, place): Image[] => {
      const path = [...at, 'documents', place];
      if (!isHolder(image)) return withoutOverride(image, listed, removes, path);
      const after = lists.get(image.kind) ?? [];
      const before =
        'parts' in image
          ? [
              ...after,
              ...image.parts.flatMap(({ field, key }) =>
                field === 'knockedOutIds' && key ? [knockoutDocument(key)] : [],
              ),
            ]
          : listedIn(image.before, [...path, 'before']);
      lists.set(image.kind, before);
      const added = imagesBetween(before, after).filter(({ id }) => !withId(images.documents, id));
      return image.kind === TYPE_LIST ? added : [withoutList(image), ...added];
    });
    return { ...images, documents };
  });
  return { ...secrets, beforeImages: newestFirst.toReversed() };
}

const clockAlone = (clock: Stored): Stored => ({
  ...clock,
  data: { ...clock.data, knockedOutIds: undefined },
});

function withoutList(image: Image): Image {
  if ('parts' in image)
    return { ...image, parts: image.parts.filter(({ field }) => field !== 'knockedOutIds') };
  return { ...image, before: image.before && clockAlone(image.before) };
}

const knacks = v.array(v.string());
const barnstormer = v.looseObject({ knacks, type: v.looseObject({ key: v.literal('BARNSTORMER'), knacks }) });

/** A sheet holds a copy of its type, and before format 3 the Barnstormer's lacked this knack. */
function withFlying(stored: Stored): Stored {
  const { data } = stored;
  if (stored.kind !== Characters.name || !v.is(barnstormer, data) || data.type.knacks.includes('FLYING'))
    return stored;
  const flying = (held: string[]) => [...new Set([...held, 'FLYING'])];
  return {
    ...stored,
    data: { ...data, knacks: flying(data.knacks), type: { ...data.type, knacks: flying(data.type.knacks) } },
  };
}

const marksRemoval = ({ kind, data }: Stored) =>
  kind === HomebrewTypes.name && 'entry' in data && data.entry === null;

/** It leaves a file of today's format as it is. */
export function upgradeFile(file: CampaignFile): CampaignFile {
  const lists = new Map(
    file.documents.flatMap((stored, index) =>
      isHolder(stored) ? [[stored.kind, listedIn(stored, ['documents', index])]] : [],
    ),
  );
  const listed = [...lists.values()].flat();
  const others = file.documents.filter(({ id, kind }) => kind !== TYPE_LIST && !withId(listed, id));
  // Listed types are the older. Going no earlier than that, they leave a fault's path true for seats and characters.
  const firstType = others.findIndex(({ kind }) => kind === HomebrewTypes.name);
  const documents = others
    .toSpliced(
      firstType < 0 ? others.length : firstType,
      0,
      ...listed.map((entry) => withId(file.documents, entry.id) ?? entry),
    )
    .filter((stored) => !marksRemoval(stored))
    .map(withFlying);
  return { ...file, documents, ...(file.secrets && { secrets: upgradeImages(file, file.secrets, lists) }) };
}
