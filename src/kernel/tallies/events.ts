import { type CharacterRef, refTo } from '../campaign/characters';
import { defineEvent } from '../campaign/journal';
import type { Turn } from '../referee/turn';
import { type Audience, gmAnd } from '../secrets/audiences';
import { same } from '../undo/parts';
import { holderOf, readersOf, standing, type Tally, titleOf } from './tallies';

// An event goes to those who read the tally at that moment. None holds its description, so that taking a tally
// out of someone's sight takes its terms with it.

export interface TallyState {
  tallyId: string;
  name: string;
  holder: CharacterRef | null;
  value: number;
  max: number | null;
}

export interface TallyMove extends TallyState {
  change: number;
}

const titleIn = ({ name, holder }: TallyState) => titleOf(name, holder);

export const TallyStarted = defineEvent<TallyState>(
  'tally.started',
  (tally) => `${titleIn(tally)} starts at ${standing(tally)}.`,
);

export const TallyAdjusted = defineEvent<TallyMove>(
  'tally.adjusted',
  (move) =>
    `${titleIn(move)} ${move.change > 0 ? 'rises' : 'falls'} by ${Math.abs(move.change)}, to ${standing(move)}.`,
);

export const TallyShown = defineEvent<TallyState>(
  'tally.shown',
  (tally) => `${titleIn(tally)} stands at ${standing(tally)}.`,
);

export const TallyUpdated = defineEvent<TallyState>(
  'tally.updated',
  (tally) => `The tally ${titleIn(tally)} is changed.`,
  { bookkeeping: true },
);

/** It does not repeat the name, which may be the very thing that was shown by mistake. */
export const TallyWithdrawn = defineEvent<{ tallyId: string }>(
  'tally.withdrawn',
  () => 'The GM puts a tally away.',
  { bookkeeping: true },
);

export const TallyDeleted = defineEvent<TallyState>(
  'tally.deleted',
  (tally) => `The tally ${titleIn(tally)} is deleted, at ${standing(tally)}.`,
  { bookkeeping: true },
);

export function stateOf(turn: Turn, tally: Tally): TallyState {
  const holder = holderOf(turn.state, tally);
  const { id, name, value, max } = tally;
  return { tallyId: id, name, holder: holder ? refTo(holder) : null, value, max };
}

export const readersIn = (turn: Turn, tally: Tally): Audience | null =>
  readersOf(tally, holderOf(turn.state, tally));

const seatsOnlyIn = (one: Audience, other: Audience) =>
  one.seatIds.filter((id) => !other.seatIds.includes(id));

/** Tells those who lose sight of a tally. They cannot tell its being deleted from its being hidden. */
export function announceLoss(turn: Turn, tallyId: string, had: Audience | null, has: Audience): void {
  const losing = had && gmAnd(...seatsOnlyIn(had, has));
  if (losing?.seatIds.length === 0) return;
  turn.conceals();
  turn.announce(TallyWithdrawn, { tallyId }, losing);
}

const whatReadersSee = ({ visibility, seatIds, ...seen }: Tally) => seen;

/** Tells each seat what changed for it, and nothing of who else gained or lost the tally. */
export function announceUpdate(turn: Turn, former: Tally, tally: Tally): void {
  const [had, has] = [readersIn(turn, former), readersIn(turn, tally)];
  const state = stateOf(turn, tally);
  if (has) announceLoss(turn, tally.id, had, has);
  if (!had !== !has) return turn.announce(TallyShown, state, has);

  const joining = had && has ? seatsOnlyIn(has, had) : [];
  const staying = has && gmAnd(...has.seatIds.filter((id) => !joining.includes(id)));
  const edited = !same(whatReadersSee(former), whatReadersSee(tally));
  if (edited || joining.length === 0) turn.announce(TallyUpdated, state, edited ? staying : gmAnd());
  if (joining.length > 0) turn.announce(TallyShown, state, gmAnd(...joining));
}
