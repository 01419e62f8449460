import { balanceOf, type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { defineEvent } from '../../../kernel/campaign/journal';
import type { Turn } from '../../../kernel/referee/turn';
import type { Documents } from '../../../kernel/state/state';
import { arrearsWithin } from './arrears';
import { Characters, growthAudience } from './character';
import { houseRulesOf } from './house-rule-book';

export const PotentialAwarded = defineEvent<{
  character: CharacterRef;
  potentialChange: number;
  potential: number;
}>(
  'fate.potential.awarded',
  ({ character, potentialChange }) =>
    `${character.name} ${potentialChange > 0 ? 'gains' : 'loses'} ${Math.abs(potentialChange)} Potential.`,
);

/** All that a child born in `birthPhase` has been given once `phase` has opened. */
export function potentialBy(documents: Documents, birthPhase: number, phase: number): number {
  const { potentialPerPhase, potentialBeforeBirth } = houseRulesOf(documents);
  if (phase < birthPhase) return 0;
  return potentialPerPhase * (potentialBeforeBirth ? phase : phase - birthPhase + 1);
}

/** Takes no more than the child has. */
export function movePotential(turn: Turn, characterId: string, wanted: number, reason: string): void {
  const child = turn.state.require(Characters, characterId);
  const held = balanceOf(child, 'POTENTIAL');
  const potentialChange = Math.max(wanted, -held);
  if (potentialChange === 0) return;
  const potential = turn.post(characterId, 'POTENTIAL', potentialChange, reason);
  turn.update(Characters, characterId, { arrears: arrearsWithin(child.arrears, potential) });
  turn.emit(
    PotentialAwarded,
    { character: refTo(child), potentialChange, potential },
    growthAudience(turn.state, child),
  );
}
