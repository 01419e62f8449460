import { gmAnd } from '../../../../kernel/secrets/audiences';
import { refTo } from '../../../../kernel/campaign/characters';
import { LIMITS } from '../../../../kernel/rules/limits';
import { LIMIT_EXCEEDED } from '../../../../kernel/rules/refusals';
import type { Scene } from '../../../../kernel/referee/scene';
import type { Turn } from '../../../../kernel/referee/turn';
import { LAST_PHASE, PHASES } from '../../content/phases';
import { type Arrears, Characters, type FateCharacter } from '../character';
import { grantStartingPoints } from '../play/fate-points';
import { movePotential, potentialBy } from '../potential';
import { houseRulesOf } from '../house-rule-book';
import { type Generation, Generations } from './documents';
import { BirthNoted } from './events';
import { birthsIn } from './stages';

// Children who come to the family after generation has started, or come back to it.

const IN_PLAY = LAST_PHASE + 1;

/** The phase that is open: 0 before generation, and one past the last after it. */
export function phaseReached(generation: Generation | undefined): number {
  return generation?.stage === 'DONE' ? IN_PLAY : (generation?.phase ?? 0);
}

/** The earliest phase that a child can still plan for. */
export const phaseToEnter = ({ phase, stage }: Generation): number =>
  stage === 'PLANNING' ? phase : phase + 1;

export function checkRoomInFamily(scene: Scene): void {
  if ((scene.state.get(Generations)?.childIds.length ?? 0) >= LIMITS.listLength) {
    scene.refuse(LIMIT_EXCEEDED(`A family has at most ${LIMITS.listLength} children.`));
  }
}

/** The child's arrears, once they are given the Potential of the phases after `since` and before `joinsIn`. */
function arrearsFor({ state }: Turn, child: FateCharacter, since: number, joinsIn: number): Arrears {
  const { birthPhase } = child;
  const missed = PHASES.map(({ number }) => number).filter(
    (phase) => phase > since && phase >= birthPhase && phase < joinsIn,
  );
  if (missed.length === 0) return child.arrears;
  const given = potentialBy(state, birthPhase, joinsIn - 1) - potentialBy(state, birthPhase, since);
  const aspectsOnly = missed.includes(birthPhase) ? houseRulesOf(state).potentialPerPhase : 0;
  const trainings = missed.filter((phase) => phase > birthPhase).length;
  return {
    aspectsOnly: child.arrears.aspectsOnly + aspectsOnly,
    noTraining: child.arrears.noTraining + given - aspectsOnly - trainings,
  };
}

/** Gives the child all that has fallen due since the phase `since` opened, and a place in the family. */
export function joinFamily(turn: Turn, child: FateCharacter, since: number): void {
  const former = turn.state.get(Generations);
  if (!former || former.childIds.includes(child.id)) return;
  const generation = turn.put(Generations, { ...former, childIds: [...former.childIds, child.id] });
  const { phase, stage } = generation;
  const joinsIn = phaseToEnter(generation);
  turn.update(Characters, child.id, {
    joinsIn,
    leftIn: null,
    arrears: arrearsFor(turn, child, since, joinsIn),
  });

  const due = (by: number) => potentialBy(turn.state, child.birthPhase, Math.min(by, phase));
  movePotential(turn, child.id, due(phase) - due(since), `Growing up, to phase ${phase}`);
  if (stage === 'DONE' && since < IN_PLAY) grantStartingPoints(turn, [child.id]);
  if (stage !== 'PLANNING' || child.birthPhase !== phase) return;
  const { elders } = birthsIn(turn.state, generation);
  if (elders.length > 0) turn.emit(BirthNoted, { phase, newborn: [refTo(child)], elders }, gmAnd());
}

/** A withdrawn child comes back as a latecomer would. Where it is not known when they left, nothing is owed. */
export function restored(turn: Turn, character: FateCharacter): void {
  if (character.ownerId !== null) joinFamily(turn, character, character.leftIn ?? IN_PLAY);
}
