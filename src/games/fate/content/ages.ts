export const YOUNGEST = 6;
export const OLDEST = 18;
export const CAMPAIGN_YEAR = 1939;
export const LAST_YEAR = 1999;
const FIRST_YEAR = 1921;

/** From 1 to 6. An NPC born outside those years gets the nearest. */
export const birthPhaseAt = (age: number): number =>
  Math.min(6, Math.max(1, Math.floor((CAMPAIGN_YEAR - age - FIRST_YEAR) / 3) + 1));

/** From -2 (Young II) to +2 (Mature II). */
export function stepsAt(age: number): number {
  if (age >= 16) return 2;
  if (age >= 14) return 1;
  if (age >= 11) return 0;
  return age >= 9 ? -1 : -2;
}
