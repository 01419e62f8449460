import { counted } from '../../kernel/text/phrases';
import type { Verification } from '../../kernel/saves';

/** The lines that `rulekeeper verify` prints. */
export function describeVerification({ fault, rolls, slips }: Verification): string[] {
  if (fault)
    return [`FAILED${fault.revision === null ? '' : ` at revision ${fault.revision}`}: ${fault.message}`];
  const unchecked = [
    [rolls.liveSeed, 'roll', 'from the live seed. Have the GM use diceSeedRotate, then export again.'],
    [rolls.lostSeed, 'roll', 'from a seed that an import left behind unrevealed.'],
    [rolls.typedIn, 'roll', 'typed in from real dice.'],
    [rolls.unproved, 'roll', "from an embedder's own dice."],
    [slips.unopened, 'slip', 'still sealed, or replaced or cleared before a reveal.'],
  ] as const;
  return [
    `Verified ${counted(rolls.verified, 'roll')} and ${counted(slips.verified, 'slip')}, and found no change.`,
    ...unchecked
      .filter(([count]) => count > 0)
      .map(([count, noun, why]) => `Not checked: ${counted(count, noun)} ${why}`),
  ];
}
