import { type Modifier, modifier } from '../../../../kernel/dice/rolls';
import { PLAY_RULES } from '../../content/rules/play';

export const WOUNDS = ['SCRATCHED', 'CLIPPED', 'HURT', 'INJURED', 'TAKEN_OUT'] as const;
export type Wound = (typeof WOUNDS)[number];

export const BOXES_IN_ROW = 2;

export interface WoundTrack {
  clipped: number;
  hurt: number;
  injured: number;
  takenOut: boolean;
  /** Clipped since their last roll, so the next is at -1. */
  offBalance: boolean;
}

export const UNHURT: WoundTrack = { clipped: 0, hurt: 0, injured: 0, takenOut: false, offBalance: false };

export const trackOf = ({ clipped, hurt, injured, takenOut, offBalance }: WoundTrack): WoundTrack => ({
  clipped,
  hurt,
  injured,
  takenOut,
  offBalance,
});

/** The wound that a hit turns out to be, once full rows have passed it up the track, and the track afterwards. */
export function suffer(track: WoundTrack, hit: Wound): { wound: Wound; track: WoundTrack } {
  const lands = (row: Wound, marked: number) =>
    WOUNDS.indexOf(hit) <= WOUNDS.indexOf(row) && marked < BOXES_IN_ROW;
  const as = (wound: Wound, marks: Partial<WoundTrack>) => ({
    wound,
    track: { ...trackOf(track), ...marks },
  });

  if (hit === 'SCRATCHED') return as(hit, {});
  if (lands('CLIPPED', track.clipped)) return as('CLIPPED', { clipped: track.clipped + 1, offBalance: true });
  if (lands('HURT', track.hurt)) return as('HURT', { hurt: track.hurt + 1 });
  if (lands('INJURED', track.injured)) return as('INJURED', { injured: track.injured + 1 });
  return as('TAKEN_OUT', { takenOut: true });
}

export const penaltiesOf = ({ offBalance, hurt, injured }: WoundTrack): Modifier[] => [
  ...(offBalance ? [modifier(-1, 'Clipped', PLAY_RULES.clipped)] : []),
  ...(hurt > 0 ? [modifier(-1, 'Hurt', PLAY_RULES.hurt)] : []),
  ...(injured > 0 ? [modifier(-injured, 'Injured', PLAY_RULES.injured)] : []),
];

/** The track with one box of that row cleared, or null if none is marked. */
export function healed(before: WoundTrack, wound: Wound): WoundTrack | null {
  const track = trackOf(before);
  const { clipped, hurt, injured, takenOut } = track;
  if (wound === 'CLIPPED' && clipped > 0) return { ...track, clipped: clipped - 1, offBalance: false };
  if (wound === 'HURT' && hurt > 0) return { ...track, hurt: hurt - 1 };
  if (wound === 'INJURED' && injured > 0) return { ...track, injured: injured - 1 };
  return wound === 'TAKEN_OUT' && takenOut ? { ...track, takenOut: false } : null;
}
