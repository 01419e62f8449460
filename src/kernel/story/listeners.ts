import { INVALID_INPUT } from '../rules/refusals';
import type { Scene } from '../referee/scene';
import { type Seat, Seats } from '../campaign/seats';
import { readEach } from '../state/source';

/** Looks up the seats that a note or a whisper is for. A revoked one may stay if it is among those it `had`. */
export function findListeners(scene: Scene, seatIds: readonly string[], had: readonly string[] = []): Seat[] {
  const found = readEach([...seatIds.entries()], ([index, id]) => {
    const field = `seatIds.${index}`;
    const seat = scene.find(Seats, id, field);
    if (seat?.revoked && !had.includes(id)) {
      scene.refuse(INVALID_INPUT(`The seat ${seat.name} has been revoked.`, { field }));
    } else if (seat?.role === 'SPECTATOR' && !had.includes(id)) {
      scene.refuse(INVALID_INPUT(`${seat.name} is a spectator, and is told no secrets.`, { field }));
    }
    return seat ?? [];
  });
  return [...new Map(found.flat().map((seat) => [seat.id, seat])).values()];
}
