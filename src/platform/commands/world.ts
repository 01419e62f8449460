import type { Dice, Draw } from '../../kernel/dice/rolls';
import type { World } from '../../kernel/referee/turn';
import type { Game } from '../../kernel/game';
import { gameOf, type Platform } from '../runtime/platform';
import type { SqlSource } from '../store/sql-source';

/** Gives the world for each run of one decision. It runs again after each fetch, and must meet the same time, ids and dice. */
export function repeatableWorld(platform: Platform): (source: SqlSource) => World<Game> {
  const ids: string[] = [];
  const draws: Draw[] = [];
  const times = new WeakMap<SqlSource, string>();
  return (source) => {
    const { head } = source;
    // One that starts over at a later revision must not be dated before it.
    const now = times.get(source) ?? platform.now().toISOString();
    times.set(source, now);
    let [nextId, nextDraw] = [0, 0];
    const given = platform.dice;
    const dice: Dice | undefined = given && {
      draw: (kind, count) => (draws[nextDraw++] ??= given.draw(kind, count)),
    };
    const game = gameOf(platform, head.game);
    return { game, head, source, now, dice, ids: () => (ids[nextId++] ??= platform.ids()) };
  };
}
