import { ID } from 'type-graphql';
import { CharacterRef, defaulted, Event, field, input, object, optional } from '../../../platform/graphql';
import type { Range } from '../content/stats';
import { CenturyRange } from './enums';

// Fields that many inputs and events share. The abstract classes are not types of the schema.

@object('An event about one character.')
export abstract class CharacterEvent extends Event {
  @field(() => CharacterRef, 'Whom it is about.')
  character!: CharacterRef;
}

@input('An input about one character.')
export abstract class CharacterInput {
  @field(() => ID, 'The character.')
  characterId!: string;
}

@input('What makes an item a weapon.')
export class CenturyWeaponTraitsInput {
  @defaulted(() => CenturyRange, 'MELEE', 'How far it reaches.')
  range!: Range;

  @defaulted(() => Boolean, false, 'A weapon held in both hands cannot be knocked away.')
  twoHanded!: boolean;
}

@input('An item.')
export class CenturyGearInput {
  @field(() => String, 'What it is.')
  name!: string;

  @optional(() => CenturyWeaponTraitsInput, 'Makes it a weapon; `{}` is a one-handed melee weapon.')
  weapon?: CenturyWeaponTraitsInput | null;
}
