import { createHash } from 'node:crypto';
import type { Seat } from '../../kernel/campaign/seats';
import type { Awaited } from '../../kernel/queries/waiting';
import type { Reminded, Reminders } from '../database/entities/webhook';

// When to remind of a wait: once as it begins, and once more before its deadline.

export const BEGUN = 'reminder.wait.begun';
export const DEADLINE_NEAR = 'reminder.deadline.near';

/** Reads the waits that anyone may know of. */
export const ONLOOKER: Seat = { id: '', name: '', role: 'SPECTATOR', externalId: null, revoked: false };

type Notice = Pick<Reminders, 'minutesBeforeDeadline'>;

export interface DueWait {
  key: string;
  wait: Awaited;
  type: typeof BEGUN | typeof DEADLINE_NEAR;
}

/** The summary tells one round or phase from the next. The name is left out, so that renaming begins no new wait. */
export const keyOf = ({ seat, character, subjectId, mutation, summary }: Awaited): string =>
  createHash('sha256')
    .update([seat?.id, character?.id, mutation, summary.replace(character?.name ?? '', '')].join('\n'))
    .update(subjectId ?? '')
    .digest('base64url')
    .slice(0, 16);

/** When to remind again, in Unix milliseconds. A wait that is too short for the usual notice is recalled halfway. */
function recallAt({ deadline, since }: Reminded[string], { minutesBeforeDeadline }: Notice): number {
  if (deadline === null || since === null) return Infinity;
  const end = Date.parse(deadline);
  return Math.max(end - minutesBeforeDeadline * 60_000, Math.round((since + end) / 2));
}

/** The waits that are owed a reminder now, and what to remember of those that have had one. */
export function dueWaits(
  waits: readonly Awaited[],
  earlier: Reminded,
  notice: Notice,
  now: number,
): { due: DueWait[]; reminded: Reminded } {
  const reminded: Reminded = {};
  const due: DueWait[] = [];
  for (const wait of waits) {
    const [key, { deadline }] = [keyOf(wait), wait];
    const before = earlier[key];
    if (!before) due.push({ key, wait, type: BEGUN });
    else if (deadline === null || Date.parse(deadline) <= now) reminded[key] = { deadline, since: null };
    else {
      reminded[key] = before.deadline === deadline ? before : { deadline, since: now };
      if (recallAt(reminded[key], notice) <= now) due.push({ key, wait, type: DEADLINE_NEAR });
    }
  }
  return { due, reminded };
}

export function markReminded(reminded: Reminded, sent: readonly DueWait[], now: number): void {
  for (const { key, wait, type } of sent) {
    reminded[key] = { deadline: wait.deadline, since: type === BEGUN ? now : null };
  }
}

export function nextRecall(reminded: Reminded, notice: Notice): Date | null {
  const next = Math.min(...Object.values(reminded).map((each) => recallAt(each, notice)));
  return next === Infinity ? null : new Date(next);
}
