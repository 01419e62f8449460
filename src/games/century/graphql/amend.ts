import { ID, Int } from 'type-graphql';
import { defaulted, event, field, input, mutation, object, optional } from '../../../platform/graphql';
import type { CombatKnack } from '../content/stats';
import { characterAmend } from '../services/amend';
import { CharacterAmended } from '../services/amend-event';
import { CenturyCharacterPayload } from './character';
import { CenturyWeaponTraitsInput, CharacterEvent, CharacterInput } from './common';
import { CenturyStatsInput } from './creation';
import { CenturyCombatKnack } from './enums';

@input('An item to add, change or remove.')
class CenturyItemAmendInput {
  @optional(() => ID, 'One of their items. Left out, it adds a new one.')
  itemId?: string | null;

  @optional(() => String, 'What it is.')
  name?: string | null;

  @optional(() => CenturyWeaponTraitsInput, 'Makes it a weapon with these traits.')
  weapon?: CenturyWeaponTraitsInput | null;

  @defaulted(() => Boolean, false, 'Takes its weapon traits away.')
  notAWeapon!: boolean;

  @defaulted(() => Boolean, false, 'Makes a new item a secret one.')
  secret!: boolean;

  @defaulted(() => Boolean, false, 'Takes it off the sheet.')
  remove!: boolean;
}

@input('A correction to a sheet. Only what is given changes.')
class CenturyCharacterAmendInput extends CharacterInput {
  @field(() => String, 'Why. It is told to everyone who may read the sheet.')
  reason!: string;

  @optional(() => CenturyStatsInput, 'All four, each from -100 to 100.')
  stats?: CenturyStatsInput | null;

  @optional(() => Int, 'Their greatest health, from 1 to 1,000. Wounds stay as they are.')
  maxHealth?: number | null;

  @optional(() => String, 'Free text.')
  gender?: string | null;

  @defaulted(() => Boolean, false, 'Leaves their gender unsaid.')
  clearGender!: boolean;

  @optional(() => String, "Another type. It swaps the old one's knacks for its own, and brings no kit.")
  type?: string | null;

  @optional(() => [String], 'All their knacks, in place of those that they have.')
  knacks?: string[] | null;

  @optional(
    () => [CenturyCombatKnack],
    'All their knacks for fights, besides what FIGHTING and PUNCHING give.',
  )
  combatKnacks?: CombatKnack[] | null;

  @defaulted(() => [CenturyItemAmendInput], [], 'Changes to their items. Those not named stay.')
  items!: CenturyItemAmendInput[];
}

@object('One thing that an amendment changed, in words.')
class CenturyAmendment {
  @field(() => String, 'What changed, such as Agile or Item.')
  subject!: string;

  @optional(() => String, 'What it was. Null if there was none.')
  before!: string | null;

  @optional(() => String, 'What it is. Null if there is none.')
  after!: string | null;
}

@event(
  CharacterAmended,
  'The GM corrected a sheet. Changes to secret items come in a secret event of their own.',
)
export class CenturyCharacterAmendedEvent extends CharacterEvent {
  @field(() => [CenturyAmendment], 'What changed.')
  changes!: CenturyAmendment[];

  @field(() => String, 'Why.')
  reason!: string;
}

export const amendResolvers = [
  mutation(characterAmend, {
    description:
      'Corrects or edits any sheet, at any time. For a player character it warns with INVALID_STATS or PAST_CREATION on going past the rules of creation. GM only. UNKNOWN_TYPE, LIMIT_EXCEEDED.',
    input: CenturyCharacterAmendInput,
    payload: CenturyCharacterPayload,
  }),
];
