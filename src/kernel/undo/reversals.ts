import * as v from 'valibot';
import type { Character } from '../campaign/characters';
import { type Document, type Kind, open, store, upgrade } from '../state/documents';
import { kindNamed } from '../game';
import type { LedgerEntry } from '../campaign/ledger';
import type { State } from '../state/state';
import type { BeforeImage, BeforeImages, PartImage } from './images';
import { changedParts, same, withParts } from './parts';
import { type Reversal, type UndoHooks } from './rules';

/** Balances move by reversing entries, so that later entries stand. An account that the command opened is closed again. */
function balancesBefore(
  current: Character,
  restored: Character,
  entries: LedgerEntry[],
): Character['balances'] {
  const balances = { ...current.balances };
  for (const { characterId, account, change } of entries) {
    if (characterId === current.id) balances[account] = (balances[account] ?? 0) - change;
  }
  return Object.fromEntries(
    Object.entries(balances).filter(([account, balance]) => balance !== 0 || account in restored.balances),
  );
}

/** Undefined if the parts do not fit the document as it now stands. */
function withPartsBack(state: State, kind: Kind, image: PartImage, blank?: Document): Document | undefined {
  const stored = state.source.documents([image.id])[0] ?? (blank && store(kind, blank));
  if (stored?.format !== image.format) return undefined;
  const data = withParts(stored.data as object, image.parts);
  const parsed = v.safeParse(kind.shape, upgrade(kind, { ...stored, data }));
  return parsed.success ? parsed.output : undefined;
}

function reverse(game: UndoHooks, state: State, image: BeforeImage): Reversal | undefined {
  const { id } = image;
  const kind = kindNamed(game, image.kind);
  const current = state.get(kind, id);
  const about = { kind, id, current };
  if (!('parts' in image)) {
    const before = image.before ? open(kind, image.before) : undefined;
    if (!before || !image.replaced) return { ...about, restored: before, parts: null };
    return { ...about, restored: current && before, parts: current ? changedParts(before, current) : [] };
  }
  const blank = game.undo?.blank(kind, id);
  // A choice that has since been revealed stays cleared: the one that it replaced may be the very same.
  if (!current && !blank) return { ...about, restored: undefined, parts: image.parts };
  const restored = withPartsBack(state, kind, image, blank);
  return restored && { ...about, restored: same(restored, blank) ? undefined : restored, parts: image.parts };
}

/** Undefined if a document has been stored in a newer format than its image fits. */
export function reversalsOf(
  game: UndoHooks,
  state: State,
  { documents, entries }: BeforeImages,
): Reversal[] | undefined {
  const reversals = documents.map((image) => reverse(game, state, image));
  if (!reversals.every((reversal) => reversal !== undefined)) return undefined;
  return reversals.map((reversal) => {
    const { kind, current, restored } = reversal;
    if (kind !== (game.characters as Kind) || !current || !restored) return reversal;
    const balances = balancesBefore(current as Character, restored as Character, entries);
    return { ...reversal, restored: { ...restored, balances } };
  });
}
