import {
  CampaignPayload,
  CharacterRef,
  Event,
  event,
  field,
  mutation,
  object,
  optional,
} from '../../../platform/graphql';
import type { EraKey } from '../content/eras';
import type { CombatKnack } from '../content/stats';
import {
  characterAdvance,
  CharacterAdvanced,
  characterAge,
  CharacterAged,
  characterEvolve,
  CharacterEvolved,
} from '../services/advancement';
import { EraBegan, eraBegin } from '../services/eras';
import { heirCreate, HeirNamed, type Kinship } from '../services/heirs';
import { KnackTaught, knackTeach } from '../services/lessons';
import { CenturyCharacterPayload, CenturyItem } from './character';
import { CharacterEvent } from './common';
import { CenturyCombatKnack, CenturyEra, CenturyKinship } from './enums';

@event(EraBegan, 'The campaign moved to a later era.')
export class CenturyEraBeganEvent extends Event {
  @field(() => CenturyEra, 'The new era.')
  era!: EraKey;

  @field(() => CenturyEra, 'The one that ended.')
  formerEra!: EraKey;

  @field(() => [CharacterRef], 'The player characters who must now age, evolve or hand on.')
  veterans!: CharacterRef[];
}

@object('A character may have learned something.')
abstract class LessonEvent extends CharacterEvent {
  @optional(() => String, 'The knack that the GM added, if any.')
  knack!: string | null;

  @optional(() => CenturyCombatKnack, 'The knack for fights that the GM added, if any.')
  combatKnack!: CombatKnack | null;
}

@object('A character took a new type.')
abstract class TypeChangeEvent extends LessonEvent {
  @field(() => String, 'What they were.')
  formerTitle!: string;

  @field(() => String, 'What they are now.')
  newTitle!: string;

  @optional(() => CenturyItem, 'What a Crimefighter chose.')
  gadget!: CenturyItem | null;
}

@event(CharacterAged, 'A character grew older into the new era.')
export class CenturyCharacterAgedEvent extends LessonEvent {
  @field(() => CenturyEra, 'The era that they now belong to.')
  era!: EraKey;
}

@event(KnackTaught, 'The GM taught a character a knack.')
export class CenturyKnackTaughtEvent extends LessonEvent {}

@event(CharacterAdvanced, 'A character took an advanced type.')
export class CenturyCharacterAdvancedEvent extends TypeChangeEvent {}

@event(CharacterEvolved, 'A character changed with the times.')
export class CenturyCharacterEvolvedEvent extends TypeChangeEvent {}

@event(HeirNamed, 'A character handed on to an heir.')
export class CenturyHeirNamedEvent extends CharacterEvent {
  @field(() => CharacterRef, 'Who takes over.')
  heir!: CharacterRef;

  @field(() => CenturyKinship, 'What they are to the elder.')
  kinship!: Kinship;

  @field(() => [CenturyItem], 'The items that were handed on.')
  heirlooms!: CenturyItem[];

  @optional(() => String, 'The knack that a child learned, if any.')
  knack!: string | null;
}

export const eraResolvers = [
  mutation(eraBegin, {
    description:
      'Moves the campaign to a later era. Each player character is then in `waitingOn` until they age, evolve or hand on, and can be played meanwhile. GM only. WRONG_ERA, IN_A_FIGHT, IN_A_CHASE.',
    payload: CampaignPayload,
  }),
  mutation(characterAdvance, {
    description:
      'Levels a character up along an advanced path. They keep their stats, knacks and possessions. GM only. NO_SUCH_PATH, INVALID_KIT, WRONG_ERA, IN_A_FIGHT, IN_A_CHASE.',
    payload: CenturyCharacterPayload,
  }),
  mutation(knackTeach, {
    description: 'Teaches any character one knack, at any time. GM only. LIMIT_EXCEEDED.',
    payload: CenturyCharacterPayload,
  }),
  mutation(characterAge, {
    description:
      "Brings a character into the campaign's era as the same type. GM only, unless the house rule `playersEnterEras` is on. WRONG_ERA, IN_A_FIGHT, IN_A_CHASE.",
    payload: CenturyCharacterPayload,
  }),
  mutation(characterEvolve, {
    description:
      "Brings a character into the campaign's era along an evolved path. GM only, unless the house rule `playersEnterEras` is on. NO_SUCH_PATH, WRONG_ERA, IN_A_FIGHT, IN_A_CHASE.",
    payload: CenturyCharacterPayload,
  }),
  mutation(heirCreate, {
    description:
      'Retires a character of an earlier era, and returns their heir. WRONG_ERA, IN_A_FIGHT, IN_A_CHASE, and those of centuryCharacterCreate.',
    payload: CenturyCharacterPayload,
  }),
];
