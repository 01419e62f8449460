import { type Dice, FACES } from '../dice/rolls';
import type { Judged } from '../referee/judging';
import type { Setting } from '../referee/scene';
import { Turn } from '../referee/turn';
import { type Audience, gmAnd, narrowest, type Viewer } from '../secrets/audiences';
import { type Fields, isBlind } from './request';

const allShowing = (place: 0 | -1): Dice => ({
  draw: (kind, count) => ({
    faces: Array<number>(count).fill(FACES[kind].at(place) ?? 0),
    entered: false,
    proof: null,
  }),
});

/**
 * Who would read a caption that this writer put on the command. It is tried on turns that are thrown away, with the
 * worst dice and the best.
 */
export function captionReaders(setting: Setting, writer: Viewer, { act, options }: Judged): Audience | null {
  if (!act) return gmAnd();
  const audiences = [allShowing(0), allShowing(-1)].map((dice) => {
    let made = 0;
    const turn = new Turn({ ...setting, dice, ids: () => `trial.${++made}` }, writer, { caption: 'A trial' });
    turn.carryOut(act, options);
    const { commit } = turn.finish('trial', { actor: null, onBehalfOf: null, via: null }, false);
    return commit.caption?.audience ?? null;
  });
  return narrowest(...audiences);
}

/**
 * Whether the table would miss something that the player is told, or all of it. What only the GM is told, such as a
 * masked opponent's dice, does not make a secret of an open roll.
 */
export const wouldBeSecret = (setting: Setting, player: Viewer, input: Fields, judged: Judged): boolean =>
  isBlind(input) || captionReaders(setting, player, judged) !== null;
