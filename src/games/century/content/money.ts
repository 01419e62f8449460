import { type Gear, gear } from './types';

/** A level of price, and what each band of the roll takes. */
export interface Tier {
  key: string;
  name: string;
  minimumCents: number;
  successCents: number;
  partialCents: number;
  failureCents: number;
  homebrew: boolean;
}

export const TIERS: readonly Tier[] = [
  {
    key: 'MEAL',
    name: 'Meal',
    minimumCents: 50,
    successCents: 0,
    partialCents: 25,
    failureCents: 50,
    homebrew: false,
  },
  {
    key: 'SUIT',
    name: 'Suit',
    minimumCents: 500,
    successCents: 0,
    partialCents: 300,
    failureCents: 500,
    homebrew: false,
  },
];

export const WALLET_POINTS = 3;
/** The most that a Tycoon spends without rolling. */
export const SMALL_CHANGE_CENTS = 2_000;

export const RESIDENCES = ['MANSION', 'PENTHOUSE'] as const;
export type Residence = (typeof RESIDENCES)[number];

export const STAFF_ROLES = ['CHAUFFEUR', 'PILOT', 'CAPTAIN'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** What a check must name to get each one's +1. */
export const STAFF_KNACKS: Record<StaffRole, string | null> = {
  CHAUFFEUR: 'DRIVING',
  PILOT: 'FLYING',
  CAPTAIN: null,
};

export const PERK_KEYS = ['CHAUFFEUR', 'PLANE', 'BOATS', 'TRAIN_CAR'] as const;
export type Perk = (typeof PERK_KEYS)[number];

export const PERK_COUNT = 2;

export const PERKS: Record<Perk, { items: Gear[]; staff: StaffRole | null }> = {
  CHAUFFEUR: { items: [], staff: 'CHAUFFEUR' },
  PLANE: { items: [gear('Private plane')], staff: 'PILOT' },
  BOATS: { items: [gear('Speedboat'), gear('Yacht')], staff: 'CAPTAIN' },
  TRAIN_CAR: { items: [gear('Private train car')], staff: null },
};
