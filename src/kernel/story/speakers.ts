import { type Seat, Seats } from '../campaign/seats';
import type { State } from '../state/state';
import { nameKey, nameWords } from '../text/names';

const GM_TITLES = ['gm', 'gamemaster'];
/** Cyrillic, Greek and small capitals that pass for the two letters. */
const LOOKALIKES = /[ԍɢꮐ]|([мμᴍꮇ])/g;

const soundsLikeGm = (name: string) =>
  [nameKey(name), ...nameWords(name)].some((word) =>
    GM_TITLES.includes(word.replace(LOOKALIKES, (_, m) => (m ? 'm' : 'g'))),
  );

/** The name that a post goes under. A player's words never pass for the GM's. */
export function speakerNameOf(state: State, seat: Seat, name: string): string {
  if (seat.role === 'GM') return name;
  const passesForGm = (typed: string) =>
    soundsLikeGm(typed) ||
    state.list(Seats).some((gm) => gm.role === 'GM' && nameKey(gm.name) === nameKey(typed));
  if (!passesForGm(name)) return name;
  return passesForGm(seat.name) ? `${name} (a player)` : `${name} (played by ${seat.name})`;
}
