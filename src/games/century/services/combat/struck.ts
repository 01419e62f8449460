import type { DataOf, StoredEvent } from '../../../../kernel/campaign/journal';
import type { Turn } from '../../../../kernel/referee/turn';
import { Encounters } from './encounter';
import { RoundResolved } from './round-event';

/** A fight shows its last round, so that loses its notes with the event, and the proofs that quote them. */
export function strikeLastRound(turn: Turn, { type, data }: StoredEvent): void {
  if (type !== RoundResolved.type) return;
  const { encounterId, round } = data as DataOf<typeof RoundResolved>;
  const lastRound = turn.state.get(Encounters, encounterId)?.lastRound;
  if (lastRound?.number !== round) return;
  const turns = lastRound.turns.map((one) =>
    one.note === null ? one : { ...one, note: null, commitment: null, salt: null, contents: null },
  );
  turn.update(Encounters, encounterId, { lastRound: { ...lastRound, turns } });
}
