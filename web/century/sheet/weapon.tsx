import { ChooseOne } from '../../ui/choices';
import type { Field } from '../../ui/fields';

const KINDS = {
  none: { label: 'No', traits: undefined },
  melee: { label: 'Melee', traits: { range: 'MELEE', twoHanded: false } },
  bigMelee: { label: 'Melee, two-handed', traits: { range: 'MELEE', twoHanded: true } },
  ranged: { label: 'Ranged', traits: { range: 'RANGED', twoHanded: false } },
  bigRanged: { label: 'Ranged, two-handed', traits: { range: 'RANGED', twoHanded: true } },
} as const;

export type WeaponKind = keyof typeof KINDS;

const ALL = Object.keys(KINDS) as WeaponKind[];

export const traitsOf = (kind: WeaponKind) => KINDS[kind].traits;

export const kindOf = (weapon: { range: string; twoHanded: boolean } | null): WeaponKind =>
  ALL.find(
    (kind) => traitsOf(kind)?.range === weapon?.range && traitsOf(kind)?.twoHanded === weapon?.twoHanded,
  ) ?? 'none';

export const weaponLabel = (kind: WeaponKind) => KINDS[kind].label;

export function WeaponField({ field }: { field: Field<WeaponKind> }) {
  return (
    <ChooseOne
      field={field}
      label="A weapon?"
      options={ALL.map((value) => ({ value, label: weaponLabel(value) }))}
    />
  );
}
