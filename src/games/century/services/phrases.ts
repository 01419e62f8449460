import { describeRoll, type Roll } from '../../../kernel/dice/rolls';
import { listed, span, titled } from '../../../kernel/text/phrases';

export { dollars } from '../../../kernel/text/phrases';

export const MINUTES_A_DAY = 1_440;

export const duration = (minutes: number): string => span(minutes * 60);

export const namesOf = (characters: readonly { name: string }[]): string =>
  listed(characters.map(({ name }) => name));

/** Follows the words that say what a roll was for. */
export const lacking = (knack: string | null): string =>
  knack ? `, with no ${titled(knack)} knack to draw on` : '';

export const CARE_NAMES = { FIRST_AID: 'first aid', MEDICAL: 'medical care' };

export const OUTCOME_VERBS = { FAILURE: 'fails', PARTIAL: 'partly succeeds', SUCCESS: 'succeeds' };

export const OUTCOME_NAMES = { FAILURE: 'a failure', PARTIAL: 'a partial success', SUCCESS: 'a success' };

/** A roll in full, or only its total if its roller is masked. Null if there was no roll. */
export const diceOrTotal = (roll: Roll | null, total: number | null): string | null =>
  roll ? describeRoll(roll) : total === null ? null : `a total of ${total}`;
