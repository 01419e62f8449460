import { browserStorage, useStored } from './storage';

/** What opens a seat. `actAs` goes with an integration's token. */
export interface SeatKey {
  token: string;
  actAs?: string;
}

export interface KnownSeat extends SeatKey {
  id: string;
  /** An imported campaign has the same seat ids as its original. Version 0.2 did not store this. */
  campaignId?: string;
  name: string;
  campaign: string;
  game: string;
}

// Servers under different paths of one origin share its storage.
const KEY = `seats:${new URL('.', location.href).pathname}`;

export const knownSeats = () => (browserStorage.get(KEY) ?? []) as KnownSeat[];

export const useKnownSeats = () => useStored<KnownSeat[]>(browserStorage, KEY)[0] ?? [];

/** Names a seat among those that this browser remembers, and opens it nowhere else. */
export const shortcutTo = ({ campaignId, id }: KnownSeat) => (campaignId ? `${campaignId}:${id}` : id);

const otherSeats = (seat: KnownSeat) =>
  knownSeats().filter(
    (other) => shortcutTo(other) !== shortcutTo(seat) && fragmentFor(other) !== fragmentFor(seat),
  );

export const rememberSeat = (seat: KnownSeat) => browserStorage.set(KEY, [seat, ...otherSeats(seat)]);

export function forgetSeat(seat: KnownSeat): void {
  browserStorage.set(KEY, otherSeats(seat));
  browserStorage.removeAll(`${shortcutTo(seat)}:`);
}

export const fragmentFor = ({ token, actAs }: SeatKey) =>
  `#${token}${actAs ? `&as=${encodeURIComponent(actAs)}` : ''}`;

/** Reads a seat's link, with whatever a chat program has put around it, a bare token, or a shortcut. */
export function readSeatLink(text: string): SeatKey | undefined {
  const shortcut = new URLSearchParams(text.slice(1)).get('seat');
  const known = knownSeats().find((seat) => shortcutTo(seat) === shortcut);
  if (known) return { token: known.token, actAs: known.actAs };
  const [, token, rest] = /(rk_[\w-]*)(&\S*)?/.exec(text) ?? [];
  return token ? { token, actAs: new URLSearchParams(rest).get('as') ?? undefined } : undefined;
}
