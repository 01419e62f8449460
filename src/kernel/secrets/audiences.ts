import type { Seat } from '../campaign/roles';

/** Who is looking. Null is the public, who see what a spectator sees. */
export type Viewer = Pick<Seat, 'id' | 'role'> | null;

/** Who is in on a secret. */
export interface Audience {
  /** Whether every GM is. */
  gm: boolean;
  seatIds: string[];
}

const seats = (ids: (string | null)[]) => [...new Set(ids.filter((id) => id !== null))];

export const onlySeats = (...ids: (string | null)[]): Audience => ({ gm: false, seatIds: seats(ids) });
export const gmAnd = (...ids: (string | null)[]): Audience => ({ gm: true, seatIds: seats(ids) });

export function admits(audience: Audience, viewer: Viewer): boolean {
  // A spectator's screen may be shared, whatever the seat was once told.
  if (!viewer || viewer.role === 'SPECTATOR') return false;
  return (audience.gm && viewer.role === 'GM') || audience.seatIds.includes(viewer.id);
}

/** A null audience is the whole table. */
export const reaches = (audience: Audience | null, viewer: Viewer): boolean =>
  audience === null || admits(audience, viewer);

/** Those who are in on every one of the secrets. Null if none is a secret. */
export function narrowest(...audiences: (Audience | null)[]): Audience | null {
  const secrets = audiences.filter((audience) => audience !== null);
  const [first] = secrets;
  if (!first) return null;
  return {
    gm: secrets.every(({ gm }) => gm),
    seatIds: first.seatIds.filter((id) => secrets.every(({ seatIds }) => seatIds.includes(id))),
  };
}

/** The same secret, shared with one more seat. */
export const including = (audience: Audience | null, seatId: string | null): Audience | null =>
  audience && { gm: audience.gm, seatIds: seats([...audience.seatIds, seatId]) };
