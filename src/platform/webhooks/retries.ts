import { sum } from '../../kernel/dice/rolls';
import { counted } from '../../kernel/text/phrases';
import type { Verdict } from './formats/format';

const LONGEST_ASKED_WAIT = 86_400;
const LONGEST_SILENT_ABSENCE = 86_400;
const JITTER = 0.1;
/** A receiver that only ever answers 429 must still come to the end of the schedule. */
const FREE_THROTTLES = 20;

export interface Tally {
  attempts: number;
  failures: number;
}

export interface Plan extends Tally {
  /** Whether to go on to the next event. */
  done: boolean;
  waitSeconds: number;
  /** Whether new play ends the wait. */
  wakeOnCommit: boolean;
  disabledReason: string | null;
}

export const askedWait = ({ waitSeconds = 0 }: Verdict): number => Math.min(waitSeconds, LONGEST_ASKED_WAIT);

/** What follows an attempt. `random` is from 0 to 1. */
export function planAfter(
  verdict: Verdict,
  before: Tally,
  schedule: readonly number[],
  random: number,
): Plan {
  const { kind, problem } = verdict;
  const asked = askedWait(verdict);
  const attempts = before.attempts + 1;
  const { failures } = before;
  const again = {
    attempts,
    failures,
    done: false,
    waitSeconds: 0,
    wakeOnCommit: false,
    disabledReason: null,
  };
  const spread = (delay: number) => Math.max(asked, delay * (1 + JITTER * random));

  if (kind === 'delivered' || kind === 'rejected') {
    return { ...again, done: true, attempts: 0, failures: 0, waitSeconds: asked };
  }
  if (kind === 'gone') return { ...again, disabledReason: problem };
  if (kind === 'throttled' && attempts <= FREE_THROTTLES) {
    return { ...again, waitSeconds: asked || spread(schedule[0] ?? 1) };
  }
  if (kind === 'away' || kind === 'exhausted') {
    const delay = schedule[before.attempts] ?? schedule.at(-1) ?? LONGEST_ASKED_WAIT;
    return { ...again, waitSeconds: spread(delay), wakeOnCommit: kind === 'away' };
  }
  const delay = schedule[failures];
  return delay === undefined
    ? {
        ...again,
        disabledReason: `An event was not taken in ${counted(attempts, 'attempt')}. ${problem ?? ''}`,
      }
    : { ...again, failures: failures + 1, waitSeconds: spread(delay) };
}

/** An absence is news only after a day, or after the whole schedule if that is shorter. */
export function warningAfter(
  { kind, warning }: Verdict,
  failingSeconds: number,
  schedule: readonly number[],
): string | undefined {
  return kind !== 'away' || failingSeconds >= Math.min(LONGEST_SILENT_ABSENCE, sum(schedule))
    ? warning
    : undefined;
}
