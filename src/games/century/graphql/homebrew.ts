import { Int } from 'type-graphql';
import {
  defaulted,
  Event,
  event,
  field,
  input,
  mutation,
  object,
  optional,
  Payload,
} from '../../../platform/graphql';
import type { EraKey } from '../content/eras';
import type { CombatKnack } from '../content/stats';
import {
  TierDefined,
  tierDefine,
  tierRemove,
  TierRemoved,
  typeDefine,
  TypeDefined,
  typeRemove,
  TypeRemoved,
} from '../services/homebrew';
import { CenturyTier } from './catalog';
import { CenturyCharacterType } from './character-type';
import { CenturyGearInput } from './common';
import { CenturyCombatKnack, CenturyEra } from './enums';

@input('One choice of what a character of the type starts with.')
class CenturyKitInput {
  @defaulted(() => String, 'CASH', 'What inputs will call it.')
  key!: string;

  @defaulted(() => Int, 0, 'The starting cash.')
  cashCents!: number;

  @defaulted(() => [CenturyGearInput], [], 'Up to 10 starting items.')
  items!: CenturyGearInput[];
}

@input("A character type of the campaign's own.")
class CenturyTypeDefineInput {
  @field(() => String, 'What players call it. It may be one that the game only names, such as Gumshoe.')
  name!: string;

  @optional(() => String, 'What inputs will call it. By default it is made from the name.')
  key?: string | null;

  @optional(() => String, 'Who such people are.')
  description?: string | null;

  @optional(
    () => CenturyEra,
    'The era that it belongs to, in which its paths open. By default, the one that names it, or else the Early Years.',
  )
  era?: EraKey | null;

  @defaulted(() => [String], [], 'Up to 10 things that it is extra good at: built-in knacks, or any others.')
  knacks!: string[];

  @defaulted(
    () => [CenturyCombatKnack],
    [],
    'What it is extra good at in a fight, beyond what the knacks FIGHTING and PUNCHING give.',
  )
  combatKnacks!: CombatKnack[];

  @defaulted(
    () => [CenturyKitInput],
    [],
    'Up to 5; the first is the default. With none, it starts with nothing.',
  )
  kits!: CenturyKitInput[];

  @defaulted(() => Boolean, false, 'It calls its own luck, as a Gambler does.')
  lucky!: boolean;

  @defaulted(() => Boolean, false, 'It starts with Wallet Points and an estate, as a Tycoon does.')
  wealthy!: boolean;

  @defaulted(() => Boolean, false, 'It starts with no home.')
  homeless!: boolean;

  @defaulted(() => [String], [], 'Up to 20 types that can advance to it.')
  advancesFrom!: string[];

  @defaulted(() => [String], [], 'Up to 20 types that can evolve into it.')
  evolvesFrom!: string[];

  @optional(
    () => Boolean,
    "True lets players see and pick it. Left out, a new type is the GM's secret, and one that is replaced stays as it was.",
  )
  open?: boolean | null;
}

@input("A price tier of the campaign's own.")
class CenturyTierDefineInput {
  @field(() => String, 'What players call it.')
  name!: string;

  @optional(() => String, 'What inputs will call it. By default it is made from the name.')
  key?: string | null;

  @optional(() => Int, 'The cash needed to roll: by default failureCents, and never less.')
  minimumCents?: number | null;

  @defaulted(() => Int, 0, 'What it takes on 10 or more.')
  successCents!: number;

  @field(() => Int, 'What it takes on 7 to 9.')
  partialCents!: number;

  @field(() => Int, 'What it takes on 6 or less.')
  failureCents!: number;
}

@input('A homebrew type to remove.')
class CenturyTypeRemoveInput {
  @field(() => String, 'Its key or name.')
  key!: string;
}

@input('A homebrew tier to remove.')
class CenturyTierRemoveInput extends CenturyTypeRemoveInput {}

@object('The result of defining or removing a type.')
class CenturyTypePayload extends Payload {
  @optional(() => CenturyCharacterType, 'The type.')
  characterType!: CenturyCharacterType | null;
}

@object('The result of defining or removing a tier.')
class CenturyTierPayload extends Payload {
  @optional(() => CenturyTier, 'The tier.')
  tier!: CenturyTier | null;
}

@event(TypeDefined, 'The GM added or changed a homebrew type.')
export class CenturyTypeDefinedEvent extends Event {
  @field(() => CenturyCharacterType, 'The type as it now stands.')
  characterType!: CenturyCharacterType;
}

@event(TypeRemoved, 'The GM removed a homebrew type.')
export class CenturyTypeRemovedEvent extends Event {
  @field(() => CenturyCharacterType, 'The type as it was.')
  characterType!: CenturyCharacterType;
}

@event(TierDefined, 'The GM added or changed a homebrew tier.')
export class CenturyTierDefinedEvent extends Event {
  @field(() => CenturyTier, 'The tier as it now stands.')
  tier!: CenturyTier;
}

@event(TierRemoved, 'The GM removed a homebrew tier.')
export class CenturyTierRemovedEvent extends Event {
  @field(() => CenturyTier, 'The tier as it was.')
  tier!: CenturyTier;
}

export const homebrewResolvers = [
  mutation(typeDefine, {
    description:
      'Adds a type to the campaign, or replaces its own of the same key. Existing characters stay as they are. GM only. INVALID_KIT, UNKNOWN_TYPE, LIMIT_EXCEEDED past 100.',
    input: CenturyTypeDefineInput,
    payload: CenturyTypePayload,
  }),
  mutation(typeRemove, {
    description: 'Removes a homebrew type. Characters who have it keep it. GM only. UNKNOWN_TYPE.',
    input: CenturyTypeRemoveInput,
    payload: CenturyTypePayload,
  }),
  mutation(tierDefine, {
    description:
      'Adds a price tier to the campaign, or replaces its own of the same key. GM only. LIMIT_EXCEEDED past 100.',
    input: CenturyTierDefineInput,
    payload: CenturyTierPayload,
  }),
  mutation(tierRemove, {
    description: 'Removes a homebrew tier. GM only. UNKNOWN_TIER.',
    input: CenturyTierRemoveInput,
    payload: CenturyTierPayload,
  }),
];
