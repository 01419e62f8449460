import { type Dice, type Roll, roll } from '../../../../kernel/dice/rolls';
import { COMBAT_RULES } from '../../content/rules/combat';
import type { Choice, PlayedAction } from './choice';
import { type Fighter, idsOf, opponentsOf } from './encounter';

// The dice that choose for an NPC who is left to chance or on autopilot.

export interface Drawn {
  action: PlayedAction;
  /** With the target filled in, if it was drawn. */
  choice: Choice;
  modeRoll: Roll | null;
  targetRolls: Roll[];
}

/** Fair dice all but never need so many. The limit is for an embedder's loaded ones. */
const MOST_ATTEMPTS = 40;

/**
 * Reads just enough d6 as one number, and counts it off around the candidates.
 * A number in the last, incomplete round is rolled again, so that everyone is equally likely.
 */
function drawEvenly(dice: Dice, label: string, candidates: number): { index: number; rolls: Roll[] } {
  const rolls: Roll[] = [];
  if (candidates < 2) return { index: 0, rolls };
  let count = 1;
  while (6 ** count < candidates) count++;
  const fairBelow = 6 ** count - (6 ** count % candidates);
  for (;;) {
    const rolled = roll(dice, { label, rule: COMBAT_RULES.chanceTarget, kind: 'D6', count });
    rolls.push(rolled);
    const number = rolled.dice.reduce((sum, { face }) => sum * 6 + face - 1, 0);
    if (number < fairBelow || rolls.length === MOST_ATTEMPTS) return { index: number % candidates, rolls };
  }
}

export function drawChoice(dice: Dice, fighter: Fighter, choice: Choice, all: readonly Fighter[]): Drawn {
  if (choice.action !== 'RANDOM') return { action: choice.action, choice, modeRoll: null, targetRolls: [] };
  const { name } = fighter.character;
  const modeRoll = roll(dice, { label: `${name}: Mode`, rule: COMBAT_RULES.chance, kind: 'D6', count: 1 });
  const action = modeRoll.total <= 2 ? 'ALL_OUT' : modeRoll.total <= 4 ? 'CAREFUL' : 'DEFEND';
  if (choice.targetId !== null) return { action, choice, modeRoll, targetRolls: [] };

  const opponentIds = idsOf(opponentsOf(fighter, all));
  const { index, rolls } = drawEvenly(dice, `${name}: Target`, opponentIds.length);
  return {
    action,
    choice: { ...choice, targetId: opponentIds[index] ?? null },
    modeRoll,
    targetRolls: rolls,
  };
}
