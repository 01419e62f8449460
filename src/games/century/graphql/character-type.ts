import { Int } from 'type-graphql';
import { field, object, optional } from '../../../platform/graphql';
import type { EraKey } from '../content/eras';
import type { CombatKnack, Range } from '../content/stats';
import type { CharacterType, Tradition } from '../content/types';
import { CenturyCombatKnack, CenturyEra, CenturyRange, CenturyTradition } from './enums';

@object('What makes an item a weapon.')
class CenturyWeapon {
  @field(() => CenturyRange, 'How far it reaches.')
  range!: Range;

  @field(() => Boolean, 'A weapon held in both hands cannot be knocked away.')
  twoHanded!: boolean;
}

@object('An item in a kit.')
export class CenturyGear {
  @field(() => String, 'What it is.')
  name!: string;

  @optional(() => CenturyWeapon, 'Null unless it is a weapon.')
  weapon!: CenturyWeapon | null;
}

@object('One choice of what a character starts with.')
class CenturyKit {
  @field(() => String, 'What inputs call it, such as PISTOL.')
  key!: string;

  @field(() => Int, 'The starting cash.')
  cashCents!: number;

  @field(() => [CenturyGear], 'The starting items.')
  items!: CenturyGear[];
}

@object('What a character is, which sets their knacks and starting kit.')
export class CenturyCharacterType implements Record<keyof CharacterType, unknown> {
  @field(() => String, 'What inputs call it, such as BLUES_SINGER.')
  key!: string;

  @field(() => String, 'What players call it.')
  name!: string;

  @field(() => [String], 'Other names for it, such as Heiress, which inputs also accept.')
  titles!: string[];

  @optional(() => String, 'Who such people are.')
  description!: string | null;

  @field(() => CenturyEra, 'The era that it belongs to.')
  era!: EraKey;

  @field(() => CenturyTradition, 'Its traditional gender. Any gender is allowed.')
  tradition!: Tradition;

  @field(() => Boolean, 'Whether to have a word with the GM before playing against the tradition.')
  askGm!: boolean;

  @field(() => [String], 'The keys of what it is extra good at.')
  knacks!: string[];

  @field(() => [CenturyCombatKnack], 'What it is extra good at in a fight.')
  combatKnacks!: CombatKnack[];

  @field(
    () => [CenturyKit],
    'What it can start with; the first is the default. Empty for a type that the game only names.',
  )
  kits!: CenturyKit[];

  @field(() => Boolean, 'Whether it calls its own luck, as a Gambler does.')
  lucky!: boolean;

  @field(() => Boolean, 'Whether it starts with Wallet Points and an estate, as a Tycoon does.')
  wealthy!: boolean;

  @field(() => Boolean, 'Whether it starts with no home, as a Hobo does.')
  homeless!: boolean;

  @field(() => Boolean, 'True if a campaign defined it.')
  homebrew!: boolean;
}
