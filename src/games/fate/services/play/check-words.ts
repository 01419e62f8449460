import { ended, listed, signed, titled } from '../../../../kernel/text/phrases';
import { labelOf, LADDER } from '../../content/ladder';
import type { CheckView, SideView } from './check-view';

// How a check reads. A recap keeps only its last telling, so each one stands alone.

/** A total that is off the ladder reads badly as `Legendary +4`. */
function rungOf(total: number): string {
  const [bottom, top] = [LADDER[0]?.rank ?? 0, LADDER.at(-1)?.rank ?? 0];
  if (total > top) return `beyond ${labelOf(top)}`;
  return total < bottom ? `below ${labelOf(bottom)}` : labelOf(total);
}

const effortOf = ({ character, skill }: SideView) => `${character.name}'s ${skill}`;

function describeAlone(
  { result, outcome, difficulty }: CheckView,
  { character: { name }, skill, total }: SideView,
): string {
  if (!outcome) return `${name} rolls ${rungOf(total)} at ${skill}`;
  const how = `${name} ${outcome === 'SUCCESS' ? 'succeeds' : 'fails'} at ${skill}`;
  if (!result || difficulty === null) return how;
  const degree = result.degree ? ` (${titled(result.degree)})` : '';
  if (result.margin === 0) return `${how} with nothing to spare${degree}, rolling ${rungOf(total)}`;
  return `${how} by ${Math.abs(result.margin)}${degree}, rolling ${rungOf(total)} where ${rungOf(difficulty)} was needed`;
}

function describeOpposed(
  { result, outcome, exchange, status, termsConcealed }: CheckView,
  first: SideView,
  second: SideView,
): string {
  // The totals that are shown leave a secret modifier out, so the lower one may have won.
  const terms = termsConcealed ? " on the GM's secret terms" : '';
  if (outcome === 'TIE')
    return `${effortOf(first)} is level with ${effortOf(second)}${terms}${exchange ? ', and neither gets more than a scratch' : ''}`;
  const [winner, loser] = outcome === 'SUCCESS' ? [first, second] : [second, first];
  const by = result ? ` by ${Math.abs(result.margin)}` : terms;
  if (exchange && winner.dodge)
    return `${winner.character.name} dodges ${effortOf(loser)}${by}, and nobody is wounded`;
  const beats = `${effortOf(winner)} ${exchange && status !== 'FINAL' ? 'leads' : 'beats'} ${effortOf(loser)}${by}`;
  if (result?.wound)
    return `${beats}, and ${loser.character.name} ${status === 'FINAL' ? 'is' : 'stands to be'} ${titled(result.wound)}`;
  return result?.degree && !exchange ? `${beats} (${titled(result.degree)})` : beats;
}

/** Who began it and against whom, for a check that has no outcome to tell. */
function describeAttempt({ challenger, opponent, exchange, sides }: CheckView): string {
  const skill = sides.find(({ character }) => character.id === challenger.id)?.skill;
  if (exchange && opponent)
    return `${challenger.name} attacks ${opponent.name}${skill ? ` with ${skill}` : ''}`;
  return `${challenger.name} rolls${skill ? ` ${skill}` : ''}${opponent ? ` against ${opponent.name}` : ''}`;
}

/** One sentence on who did what, and how it stands. */
export function headlineOf(check: CheckView): string {
  const {
    sides: [first, second],
    unseen,
    opponent,
    status,
  } = check;
  if (opponent && check.sides.length + unseen.length < 2) {
    const waiting = status === 'FINAL' ? 'but it is called off' : `and ${opponent.name} has yet to answer`;
    return `${describeAttempt(check)}, ${waiting}.`;
  }
  if (!first || unseen.length > 0)
    return `${describeAttempt(check)}${opponent ? ', and the margin is kept from the table' : ' unseen'}.`;
  return ended(second ? describeOpposed(check, first, second) : describeAlone(check, first));
}

function describeSide({
  character,
  faces,
  modifiers,
  total,
  invokedAspects,
  invokedSecretly,
}: SideView): string {
  const added = modifiers.map(({ value, source }) => ` ${signed(value)} ${source}`).join('');
  const aspects = listed([...invokedAspects, ...(invokedSecretly ? ['an aspect in secret'] : [])]);
  return `${character.name} ${aspects && `invokes ${aspects}, and `}throws [${faces.join(', ')}]${added} = ${total}.`;
}

const linesOfCheck = (check: CheckView): string[] => [headlineOf(check), ...check.sides.map(describeSide)];

/** The outcome, and the dice of the one who has just rolled. */
export const describeThrow = (check: CheckView, rollerId: string): string =>
  [
    headlineOf(check),
    ...check.sides.filter(({ character }) => character.id === rollerId).map(describeSide),
  ].join(' ');

/** How an event reads that tells a check as it stands: the outcome, and then each one's dice. */
export const WHOLE_CHECK = {
  lines: ({ check }: { check: CheckView }) => linesOfCheck(check),
  tellsOf: ({ check }: { check: CheckView }) => check.id,
};
