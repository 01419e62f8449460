import { defineEvent } from '../../../../kernel/campaign/journal';
import type { Turn } from '../../../../kernel/referee/turn';
import type { Audience } from '../../../../kernel/secrets/audiences';
import { type Check, checkAudience, Checks, loserOf, rollAudience, withSides } from './check-document';
import { allIn, type CheckView, resultOf, viewFor } from './check-view';
import { headlineOf, WHOLE_CHECK } from './check-words';
import { conditionOf } from './condition-document';
import { inflict } from './inflicting';
import { openRollsOf } from './latest-roll';

export const CheckSettled = defineEvent<{ check: CheckView }>(
  'fate.check.settled',
  ({ check }) => headlineOf(check),
  WHOLE_CHECK,
);

export const CheckShown = defineEvent<{ check: CheckView }>(
  'fate.check.shown',
  ({ check }) => headlineOf(check),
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
  const told = viewFor(turn.state, check, audience);
  turn.announce(CheckSettled, { check: told }, audience);
  showWhole(turn, check, audience);
  const loser = loserOf(check);
  if (loser && check.wound)
    inflict(turn, loser.characterId, check.wound, {
      woundCause: null,
      alreadyTold: audience === null && !!told.result?.wound,
    });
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
    // In a fight of many, one may be in several exchanges at once.
    if (check.fightId !== null) continue;
    if (!inSecret || check.insiderIds) keepQuietly(turn, withStanding(check, characterId));
  }
}
