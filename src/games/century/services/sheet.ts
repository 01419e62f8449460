import { balanceOf, type Sheet, sheetHeading } from '../../../kernel/campaign/characters';
import type { Picture } from '../../../kernel/secrets/picture';
import type { Seen } from '../../../kernel/secrets/veil';
import { combatKnacksOf } from '../content/knacks';
import { canGiveFirstAid, canGiveMedicalCare } from './condition';
import {
  type CenturyCharacter,
  Characters,
  healthOf,
  isArmed,
  isKeptByDoctor,
  isKnockedOut,
} from './character';

export const GAME_KEY = 'TWENTIETH_CENTURY';

type AsStored = Omit<
  CenturyCharacter,
  keyof Sheet | 'balances' | 'wallet' | 'gifts' | 'admission' | 'firstAider' | 'advancedFrom'
>;

export interface CenturySheet extends Sheet, AsStored {
  health: number;
  knockedOut: boolean;
  armed: boolean;
  cashCents: number;
  windfalls: number;
  stashedWindfalls: number;
  walletPoints: number | null;
  canGiveFirstAid: boolean;
  canGiveMedicalCare: boolean;
  admitted: boolean;
  keptByDoctor: boolean;
}

export function viewSheet(_picture: Picture, character: Seen<CenturyCharacter>): CenturySheet {
  const { type, title, knacks, gender, stats, maxHealth, items, wakesAt, care, carriedSleepMinutes } =
    character;
  const { encounterId, home, estate, job, luck, era, elderId, wallet, admission } = character;
  return {
    type,
    title,
    knacks,
    gender,
    stats,
    maxHealth,
    items,
    wakesAt,
    care,
    carriedSleepMinutes,
    encounterId,
    home,
    estate,
    job,
    luck,
    era,
    elderId,
    combatKnacks: combatKnacksOf(character),
    health: healthOf(character),
    knockedOut: isKnockedOut(character),
    armed: isArmed(character),
    cashCents: balanceOf(character, 'CASH'),
    windfalls: balanceOf(character, 'WINDFALLS'),
    stashedWindfalls: balanceOf(character, 'STASHED_WINDFALLS'),
    walletPoints: wallet && balanceOf(character, 'WALLET_POINTS'),
    canGiveFirstAid: canGiveFirstAid(character),
    canGiveMedicalCare: canGiveMedicalCare(character),
    admitted: admission !== null,
    keptByDoctor: isKeptByDoctor(character),
    ...sheetHeading(GAME_KEY, character),
  };
}

export const sheetOf = (picture: Picture, id: string): CenturySheet =>
  viewSheet(picture, picture.require(Characters, id));

/** For someone besides the actor, who may be masked. */
export function sheetIfReadable(picture: Picture, id: string): CenturySheet | null {
  const character = picture.get(Characters, id);
  return character ? viewSheet(picture, character) : null;
}
