import { changedCharacterIds } from '../referee/changed';
import { balanceOf, type Character } from '../campaign/characters';
import { Draft } from '../state/draft';
import type { Commit } from '../campaign/journal';
import type { LedgerEntry } from '../campaign/ledger';
import { LIMITS } from '../rules/limits';
import { titled } from '../text/phrases';
import { Picture } from '../secrets/picture';
import type { Scene } from '../referee/scene';
import { readEach } from '../state/source';
import type { State } from '../state/state';
import { Episodes } from '../story/episodes';
import { Tallies } from '../tallies/tallies';
import type { BeforeImage, BeforeImages } from './images';
import { mentionOf, pathsIn, pathTo } from './paths';
import { reversalsOf } from './reversals';
import { isOf, restores, type Reversal, type UndoHooks } from './rules';

export const MOST_BLOCKERS_NAMED = 5;

/** Why a command cannot be undone. */
export interface Obstacle {
  /** The later commands in the way, newest first. There is one more than is named if the list goes on. */
  commits: Commit[];
  /** A sentence, where they do not say it all. */
  reason?: string;
}

/** The parts that the command changed, and any mention of what it made. Balances need not have stood still. */
function ownPaths(game: UndoHooks, image: BeforeImage): string[] {
  const isCharacter = image.kind === game.characters.name;
  if ('parts' in image) {
    return pathsIn({
      ...image,
      parts: image.parts.filter(({ field }) => !isCharacter || field !== 'balances'),
    });
  }
  if (image.before) return pathsIn(image);
  return [mentionOf(image.id), ...(isCharacter ? pathsIn(image) : [])];
}

function reliedOnAt(game: UndoHooks, reversal: Reversal, restored: State): string[] {
  const { kind, id } = reversal;
  if (isOf(Episodes, reversal)) return [pathTo(Episodes)];
  if (isOf(Tallies, reversal)) {
    // Whoever has come to read it since, through its character, would see it change and be told of no undo.
    const holderId = (reversal.current ?? reversal.restored)?.characterId;
    const readers = holderId
      ? ['visibility', 'ownerId', 'lentToId'].map((field) => pathTo(game.characters, holderId, field))
      : [];
    return [pathTo(kind, id), ...readers];
  }
  const inGame = game.undo?.reliedOnAt(reversal, restored);
  if (!isOf(game.characters, reversal)) return inGame ?? [pathTo(kind, id)];
  // Whatever later took the character in did so as they were then seen, played and in play.
  const recast = restores(reversal, 'visibility', 'ownerId', 'lentToId');
  const leaves = restores(reversal, 'retired') && reversal.restored?.retired;
  return [...(inGame ?? []), ...(recast || leaves ? [mentionOf(id)] : [])];
}

/** A balance that later commands have moved so far that the command's own movement cannot be taken out. */
function strandedBalance(
  game: UndoHooks,
  { current, restored }: Reversal<Character>,
  entries: LedgerEntry[],
) {
  if (!current || !restored) return [];
  const own = entries.filter(({ characterId }) => characterId === current.id);
  const left = new Map(own.map(({ account, balance }) => [account, balance]));
  return [...left].flatMap(([account, balance]) => {
    if (balance === balanceOf(current, account)) return [];
    const would = balanceOf(restored, account);
    if (would >= 0 && would <= LIMITS.balance && game.undo?.canHold?.(restored, account) !== false) return [];
    const outcome = would < 0 ? 'fall below nothing' : 'no longer fit the sheet';
    const reason = `${current.name}'s ${titled(account).toLowerCase()} would ${outcome}.`;
    return [{ path: pathTo(game.characters, current.id, 'balances', account), reason }];
  });
}

/** Where a later command would have revealed a character whom the table would see changing. */
function revealsOf({ game, head, state }: Scene, restored: Draft): string[] {
  const [before, after] = [new Picture(head, state, null), new Picture(head, restored, null)];
  return changedCharacterIds(game, restored.changes, before, after).map((id) =>
    pathTo(game.characters, id, 'visibility'),
  );
}

/** What undoing a command would do, or what is in the way. It loads only the later commands that are. */
export function planUndo(
  scene: Scene,
  { revision, events }: Commit,
  images: BeforeImages,
): Reversal[] | Obstacle {
  const game: UndoHooks = scene.game;
  const { state } = scene;
  const { source } = state;
  const touching = (paths: string[]) =>
    paths.length === 0
      ? []
      : source.undoable({
          after: revision,
          touching: [...new Set(paths)],
          newestFirst: true,
          limit: MOST_BLOCKERS_NAMED + 1,
        });
  // One round trip for all of them.
  source.documents(images.documents.map(({ id }) => id));
  const documents = game.undo?.stillNeeded?.(images.documents, state) ?? images.documents;

  const overwriting = touching(documents.flatMap((image) => ownPaths(game, image)));
  if (overwriting.length > 0) return { commits: overwriting };
  const reversals = reversalsOf(game, state, { ...images, documents });
  if (!reversals) return { commits: [], reason: 'What it changed has since been stored in a newer format.' };

  const [stranded] = reversals
    .filter((reversal) => isOf(game.characters, reversal))
    .flatMap((reversal) => strandedBalance(game, reversal, images.entries));
  if (stranded) return { commits: touching([stranded.path]), reason: stranded.reason };

  const restored = new Draft(source);
  for (const reversal of reversals) restored.write(reversal.kind, reversal.id, reversal.restored ?? null);
  const shown = events.every(({ audience }) => audience) ? touching(revealsOf(scene, restored)) : [];
  if (shown.length > 0)
    return { commits: shown, reason: 'It was secret, and the table would now see the change.' };

  const relying = touching(readEach(reversals, (reversal) => reliedOnAt(game, reversal, restored)).flat());
  return relying.length > 0 ? { commits: relying } : reversals;
}
