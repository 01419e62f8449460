import type { Audience } from '../../../../kernel/secrets/audiences';
import { defineEvent } from '../../../../kernel/campaign/journal';
import type { Turn } from '../../../../kernel/referee/turn';
import { type Check, checkAudience, Checks, loserOf, rollAudience, withSides } from './check-document';
import { allIn, type CheckView, describeCheck, linesOf, resultOf, titleOf, viewFor } from './check-view';
import { conditionOf } from './condition-document';
import { inflict } from './inflicting';
import { openRollsOf } from './latest-roll';

/** How an event reads that shows every roll of a check. */
export const WHOLE_CHECK = {
  lines: ({ check }: { check: CheckView }) => linesOf(check),
  tellsOf: ({ check }: { check: CheckView }) => check.id,
};

export const CheckSettled = defineEvent<{ check: CheckView }>(
  'fate.check.settled',
  ({ check }) => `${titleOf(check)} is settled. ${describeCheck(check)}`,
  WHOLE_CHECK,
);

export const CheckShown = defineEvent<{ check: CheckView }>(
  'fate.check.shown',
  ({ check }) => `${titleOf(check)}, as it stands. ${describeCheck(check)}`,
  WHOLE_CHECK,
);

/** After an event that had to leave a roll out for the sake of some of `told`, shows the whole to those who may see it. */
export function showWhole(turn: Turn, check: Check, told: Audience | null): void {
  const audience = rollAudience(turn.state, check, ...check.sides);
  if (!allIn(told, audience))
    turn.announce(CheckShown, { check: viewFor(turn.state, check, audience) }, audience);
}

/** Makes a check final and lands its wound. One that was never answered is called off. */
export function settle(turn: Turn, open: Check): Check {
  const result = resultOf(open, (id) => conditionOf(turn.state, id));
  const check = turn.update(Checks, open.id, { status: 'FINAL', wound: result?.wound ?? null });
  const audience = checkAudience(turn.state, check);
  turn.announce(CheckSettled, { check: viewFor(turn.state, check, audience) }, audience);
  showWhole(turn, check, audience);
  const loser = loserOf(check);
  if (loser && check.wound) inflict(turn, loser.characterId, check.wound, null);
  return check;
}

export const withStanding = (check: Check, ...characterIds: string[]): Check =>
  withSides(check, (side) => (characterIds.includes(side.characterId) ? { ...side, stands: true } : side));

export const allStand = ({ status, sides }: Check): boolean =>
  status === 'OPEN' && sides.every(({ stands }) => stands);

/** Keeps a check, and ends it if everyone stands. Only an exchange is announced as settled, for its wound. */
export function keepQuietly(turn: Turn, check: Check): Check {
  if (!allStand(check)) return turn.put(Checks, check);
  return check.exchange
    ? settle(turn, turn.put(Checks, check))
    : turn.put<Check>(Checks, { ...check, status: 'FINAL' });
}

/** Stands on the rolls that the character is leaving behind. A secret check leaves alone any that the table is watching. */
export function moveOn(turn: Turn, characterId: string, { inSecret = false } = {}): void {
  for (const { check } of openRollsOf(turn.state, characterId)) {
    if (!inSecret || check.insiderIds) keepQuietly(turn, withStanding(check, characterId));
  }
}
