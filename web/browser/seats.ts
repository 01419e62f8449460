import { browserStorage } from './storage';

/** What opens a seat. `actAs` goes with an integration's token. */
export interface SeatKey {
  token: string;
  actAs?: string;
}

export interface KnownSeat extends SeatKey {
  id: string;
  name: string;
  campaign: string;
  game: string;
}

// Servers under different paths of one origin share its storage.
const KEY = `seats:${new URL('.', location.href).pathname}`;

export const knownSeats = () => (browserStorage.get(KEY) ?? []) as KnownSeat[];

const otherSeats = (id: string) => knownSeats().filter((seat) => seat.id !== id);

export const rememberSeat = (seat: KnownSeat) => browserStorage.set(KEY, [seat, ...otherSeats(seat.id)]);

export function forgetSeat(id: string): void {
  browserStorage.set(KEY, otherSeats(id));
  browserStorage.removeAll(`${id}:`);
}

export const fragmentFor = ({ token, actAs }: SeatKey) =>
  `#${token}${actAs ? `&as=${encodeURIComponent(actAs)}` : ''}`;

/** Reads a seat's link, or a bare token, with whatever a chat program has put around it. */
export function readSeatLink(text: string): SeatKey | undefined {
  const [, token, rest] = /(rk_[\w-]*)(&\S*)?/.exec(text) ?? [];
  return token ? { token, actAs: new URLSearchParams(rest).get('as') ?? undefined } : undefined;
}
