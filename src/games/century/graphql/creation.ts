import { ID, Int } from 'type-graphql';
import type { Visibility } from '../../../kernel/campaign/characters';
import {
  CharacterVisibility,
  defaulted,
  event,
  field,
  input,
  mutation,
  optional,
} from '../../../platform/graphql';
import type { Perk, Residence } from '../content/money';
import type { CombatKnack } from '../content/stats';
import {
  characterCreate,
  characterRetire,
  CharacterRetired,
  npcCreate,
  readyMadeCreate,
} from '../services/creation-commands';
import { CharacterCreated } from '../services/newcomers';
import { CenturyCharacterPayload } from './character';
import { CenturyWeaponTraitsInput, CharacterEvent, CharacterInput } from './common';
import { CenturyCombatKnack, CenturyPerk, CenturyResidence } from './enums';

@input('The four stats. A player character has -1, 0, 1 and 2, each once.')
export class CenturyStatsInput {
  @field(() => Int, 'Strength and will.')
  forceful!: number;

  @field(() => Int, 'Speed and aim.')
  agile!: number;

  @field(() => Int, 'Wits and judgement.')
  insightful!: number;

  @field(() => Int, 'A way with people.')
  charming!: number;
}

@input('A weapon.')
class CenturyWeaponInput extends CenturyWeaponTraitsInput {
  @field(() => String, 'What it is.')
  name!: string;

  @defaulted(() => Boolean, false, 'Keeps it from the table until it is revealed or used.')
  secret!: boolean;
}

@input("A Tycoon's choices. Staff enter the story as NPCs.")
class CenturyEstateInput {
  @field(() => CenturyResidence, 'Where they live.')
  residence!: Residence;

  @field(() => [CenturyPerk], 'Two different ones.')
  perks!: Perk[];

  @defaulted(() => Boolean, false, 'The plane comes with no pilot, as when a friend is a Barnstormer.')
  withoutPilot!: boolean;
}

@input('What the GM may give a new character in place of what their type gives.')
abstract class KnacksInput {
  @optional(() => [String], "Their knacks, in place of the type's. GM only.")
  knacks?: string[] | null;

  @optional(() => [CenturyCombatKnack], "Their knacks for fights, in place of the type's. GM only.")
  combatKnacks?: CombatKnack[] | null;
}

@input('A new player character.')
export class CenturyCharacterCreateInput extends KnacksInput {
  @field(() => String, 'Any text on one line that is not blank.')
  name!: string;

  @field(
    () => String,
    "A type's key or any of its titles, matched as people type it: `blues singer` is BLUES_SINGER, and `boxer` is PUGILIST. The GM may also give one of the catalog's `namedTypes`, once its era has come.",
  )
  type!: string;

  @field(() => CenturyStatsInput, 'Where the four numbers go.')
  stats!: CenturyStatsInput;

  @optional(
    () => String,
    "The key of one of the type's kits. By default the first, which for a built-in type is CASH.",
  )
  kit?: string | null;

  @optional(() => CenturyEstateInput, 'Required for a Tycoon, and for nobody else.')
  estate?: CenturyEstateInput | null;

  @optional(() => String, 'Free text.')
  gender?: string | null;

  @optional(
    () => ID,
    "The seat that plays them: by default the caller's, or for an heir the elder's. Only the GM may name another.",
  )
  ownerId?: string | null;

  @optional(() => String, 'Your own id for them.')
  externalId?: string | null;

  @optional(() => Int, "Their starting cash, in place of the kit's. GM only.")
  cashCents?: number | null;
}

@input('One of the sample characters.')
class CenturyReadyMadeCreateInput {
  @field(() => String, 'REX, BETSY, ROSIE, JIMMY or AGNES, or the full name.')
  key!: string;

  @optional(() => String, 'Another name to give them.')
  name?: string | null;

  @optional(() => ID, "The seat that plays them; the caller's by default. Only the GM may name another.")
  ownerId?: string | null;

  @optional(() => String, 'Your own id for them.')
  externalId?: string | null;
}

@input('A new non-player character.')
class CenturyNpcCreateInput extends KnacksInput {
  @field(() => String, 'Any text on one line that is not blank.')
  name!: string;

  @optional(() => String, 'A type whose knacks they have. It brings no cash or kit.')
  type?: string | null;

  @optional(() => CenturyStatsInput, 'Any numbers from -100 to 100. By default, all 0.')
  stats?: CenturyStatsInput | null;

  @defaulted(() => Int, 3, 'The hits that knock them out, from 1 to 1,000.')
  maxHealth!: number;

  @optional(() => CenturyWeaponInput, 'What they hold.')
  weapon?: CenturyWeaponInput | null;

  @optional(() => String, 'Your own id for them.')
  externalId?: string | null;

  @defaulted(() => Int, 1, 'How many alike, up to 50. Several are numbered: Goon 1, Goon 2.')
  count!: number;

  @optional(() => Int, 'The number of the first, for adding to a mob.')
  firstNumber?: number | null;

  @defaulted(() => CharacterVisibility, 'OPEN', 'How much the table learns of them.')
  visibility!: Visibility;

  @optional(() => String, 'What they look like to the table.')
  description?: string | null;

  @optional(() => String, 'Such as she/her.')
  pronouns?: string | null;
}

@input('A character who leaves play.')
class CenturyCharacterRetireInput extends CharacterInput {}

@event(CharacterCreated, 'A player character or an NPC was made.')
export class CenturyCharacterCreatedEvent extends CharacterEvent {
  @optional(() => String, 'The name of their type, if they have one and are not masked.')
  typeName!: string | null;

  @field(() => Boolean, 'True for a non-player character.')
  npc!: boolean;
}

@event(CharacterRetired, 'A character left play.')
export class CenturyCharacterRetiredEvent extends CharacterEvent {}

export const creationResolvers = [
  mutation(characterCreate, {
    description: 'Makes a player character. INVALID_STATS, UNKNOWN_TYPE, INVALID_KIT.',
    input: CenturyCharacterCreateInput,
    payload: CenturyCharacterPayload,
  }),
  mutation(readyMadeCreate, {
    description: 'Makes a player character from one of the five sample sheets.',
    input: CenturyReadyMadeCreateInput,
    payload: CenturyCharacterPayload,
  }),
  mutation(npcCreate, {
    description:
      'Makes a non-player character, such as a villain, or a numbered mob of them. GM only. UNKNOWN_TYPE.',
    input: CenturyNpcCreateInput,
    payload: CenturyCharacterPayload,
  }),
  mutation(characterRetire, {
    description: 'Takes a character out of play, and out of any fight. Their sheet stays readable.',
    input: CenturyCharacterRetireInput,
    payload: CenturyCharacterPayload,
  }),
];
