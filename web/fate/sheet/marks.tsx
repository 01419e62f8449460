import { Tag } from '../../ui/card';
import { plural, signed, words } from '../../ui/text';
import { useCatalog } from '../catalog';
import type { Condition } from './character';

// The things that a player ticks, or pushes across the table.

export function Boxes({ label, count, ticked }: { label: string; count: number; ticked: number }) {
  if (count > 8) return <span>{`${ticked} of ${count} ticked`}</span>;
  return (
    <span class="boxes" role="img" aria-label={`${label}: ${ticked} of ${count} ticked`}>
      {Array.from({ length: count }, (_, index) => (
        <i key={index} class={index < ticked ? 'ticked' : undefined} />
      ))}
    </span>
  );
}

export function FatePoints({ count }: { count: number }) {
  return (
    <span class="pennies">
      {Array.from({ length: Math.min(count, 6) }, (_, index) => (
        <i key={index} />
      ))}
      <span>{plural(count, 'fate point')}</span>
    </span>
  );
}

export const WOUND_ROWS = [
  ['CLIPPED', 'clipped'],
  ['HURT', 'hurt'],
  ['INJURED', 'injured'],
] as const;

/** `brief` leaves out the rows that are empty. */
export function Wounds({ condition, brief }: { condition: Condition; brief?: boolean }) {
  const { woundBoxes } = useCatalog();
  return (
    <div class="row wounds">
      {WOUND_ROWS.filter(([, row]) => !brief || condition[row] > 0).map(([wound, row]) => (
        <span key={wound} class="wound">
          {words(wound)} <Boxes label={words(wound)} count={woundBoxes} ticked={condition[row]} />
        </span>
      ))}
      {condition.takenOut ? (
        <Tag tone="bad">Taken out</Tag>
      ) : (
        condition.penalty < 0 && <Tag tone="bad">{signed(condition.penalty)} to the next roll</Tag>
      )}
    </div>
  );
}
