import * as v from 'valibot';
import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { defineKind } from '../../../../kernel/state/documents';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { int } from '../../../../kernel/input/shapes';
import type { Turn } from '../../../../kernel/referee/turn';
import { shown } from '../../../../kernel/secrets/veil';
import { namesOf } from '../character';
import { secondsAfter } from '../time';
import { standIn } from './absence';
import { Generations, type Stage } from './documents';
import { closeStage, type TieBreak } from './stages';

const shape = v.object({
  id: v.string(),
  at: v.nullable(v.string()),
  /** Gives each later stage a deadline of its own. */
  stageSeconds: v.nullable(int(0)),
  closesStage: v.boolean(),
});
export type Timer = v.InferOutput<typeof shape>;

export const DeadlinePassed = defineEvent<{ phase: number; stage: Stage; absent: CharacterRef[] }>(
  'fate.deadline.passed',
  ({ phase, stage, absent }) =>
    `The deadline for ${stage.toLowerCase()} in phase ${phase} passes. ` +
    (absent.length > 0
      ? `A standing order or the default is played for ${namesOf(absent)}.`
      : 'Nobody is played for.'),
  { bookkeeping: true },
);

/** Announced beforehand and silent when used, so that nobody learns that the bids were level. */
const eldest: TieBreak = (tied) => tied.toSorted((a, b) => b.age - a.age)[0];

export const Timers = defineKind<Timer>({
  name: 'fate.timer',
  noun: 'deadline',
  shape,
  knownTo: 'everyone',
  fields: shown('id', 'at', 'stageSeconds', 'closesStage'),
  deadline: {
    at: ({ at }) => at,
    lift: (timer) => ({ ...timer, at: null }),
    expire(timer, turn: Turn) {
      turn.put(Timers, { ...timer, at: null });
      const generation = turn.state.require(Generations);
      const { phase, stage } = generation;
      const { absent, complete, play } = standIn(turn, generation);
      turn.emit(DeadlinePassed, { phase, stage, absent: absent.map(refTo) });
      play();
      if (!timer.closesStage || !complete) return;
      closeStage(turn, turn.state.require(Generations), eldest);
      restartTimer(turn);
    },
  },
});

/** A deadline belongs to its stage, so this follows every change of stage. */
export function restartTimer(turn: Turn): void {
  const timer = turn.state.get(Timers);
  if (!timer) return;
  if (timer.stageSeconds === null || turn.state.require(Generations).stage === 'DONE')
    turn.remove(Timers, timer.id);
  else turn.put(Timers, { ...timer, at: secondsAfter(turn.now, timer.stageSeconds) });
}
