import { playerOf } from '../campaign/characters';
import type { Ruleset, SheetSection } from '../referee/ruleset';
import type { Picture } from '../secrets/picture';
import type { Seen } from '../secrets/veil';
import { readEach } from '../state/source';
import { standing, Tallies, type Tally, titleOf } from './tallies';

export interface TallyView extends Tally {
  /** With its character's name. */
  title: string;
  /** When it falls due, in words. */
  due: string | null;
  isDue: boolean;
  mayAdjust: boolean;
}

/** Whether the viewer, who reads the tally, may move it without asking the GM. */
export function mayAdjust(
  game: Ruleset,
  picture: Picture,
  { playersAdjust, characterId }: Seen<Tally>,
): boolean {
  const { viewer } = picture;
  if (viewer?.role !== 'PLAYER' || !playersAdjust) return viewer?.role === 'GM';
  if (characterId === null) return true;
  const holder = picture.get(game.characters, characterId);
  return holder !== undefined && playerOf(holder) === viewer.id;
}

export function viewTally(game: Ruleset, picture: Picture, tally: Seen<Tally>): TallyView {
  const { clock, characters } = game;
  const { name, characterId, dueAt } = tally;
  return {
    title: titleOf(name, characterId === null ? null : picture.character(characters, characterId)),
    due: clock && dueAt !== null ? clock.describe(dueAt) : null,
    isDue: clock !== undefined && dueAt !== null && dueAt <= clock.now(picture),
    mayAdjust: mayAdjust(game, picture, tally),
    ...tally,
  };
}

/** All that the viewer reads, oldest first. */
export const talliesIn = (game: Ruleset, picture: Picture): TallyView[] =>
  readEach(picture.list(Tallies), (tally) => viewTally(game, picture, tally));

/** `3 of 6, due in 1941`. */
export const describeTally = (tally: TallyView): string =>
  tally.due === null ? standing(tally) : `${standing(tally)}, due ${tally.due}`;

export const outlineOfTallies = (game: Ruleset, picture: Picture, characterId: string): SheetSection => ({
  heading: 'Tallies',
  lines: talliesIn(game, picture)
    .filter((tally) => tally.characterId === characterId)
    .map((tally) => ({ label: tally.name, value: describeTally(tally) })),
});
