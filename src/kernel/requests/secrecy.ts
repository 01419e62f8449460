import { type Dice, FACES } from '../dice/rolls';
import type { Judged } from '../referee/judging';
import type { Setting } from '../referee/scene';
import { Turn } from '../referee/turn';
import type { Viewer } from '../secrets/audiences';

const allShowing = (place: 0 | -1): Dice => ({
  draw: (kind, count) => ({
    faces: Array<number>(count).fill(FACES[kind].at(place) ?? 0),
    entered: false,
    proof: null,
  }),
});

/**
 * Whether a command would keep something from the table. It is tried on turns that are thrown away, with the worst
 * dice and the best, and is secret if a caption on it would be.
 */
export function wouldBeSecret(setting: Setting, asker: Viewer, { act, options }: Judged): boolean {
  if (!act) return true;
  return [allShowing(0), allShowing(-1)].some((dice) => {
    let made = 0;
    const turn = new Turn({ ...setting, dice, ids: () => `trial.${++made}` }, asker, { caption: 'A trial' });
    turn.carryOut(act, options);
    return !!turn.finish('trial', { actor: null, onBehalfOf: null, via: null }, false).commit.caption
      ?.audience;
  });
}
