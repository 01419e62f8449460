import { Int } from 'type-graphql';
import { CharacterRef, event, field, mutation, object, optional } from '../../../platform/graphql';
import {
  conAttempt,
  ConAttempted,
  windfallGrant,
  WindfallGranted,
  windfallRetrieve,
  WindfallRetrieved,
  windfallStash,
  WindfallStashed,
} from '../services/windfalls';
import { CenturyCharacterPayload } from './character';
import { CenturyCheck } from './checks';
import { CharacterEvent } from './common';

@object('A con that was tried.')
class CenturyCon {
  @field(() => CenturyCheck, 'The Charming check.')
  check!: CenturyCheck;

  @field(() => Boolean, 'True on 7 or more, unless the swindler is a Tycoon.')
  earnedWindfall!: boolean;

  @field(() => Boolean, 'True on 7 to 9, when the GM adds one.')
  complication!: boolean;
}

@object('The result of a con.')
class CenturyConPayload extends CenturyCharacterPayload {
  @optional(() => CenturyCon, 'How it went.')
  con!: CenturyCon | null;
}

@event(WindfallGranted, 'A character had unexpected income.')
export class CenturyWindfallGrantedEvent extends CharacterEvent {
  @field(() => Int, 'How many they now carry.')
  windfalls!: number;
}

@event(ConAttempted, 'A character tried a con.')
export class CenturyConAttemptedEvent extends CharacterEvent {
  @optional(() => CharacterRef, 'Whom they tried it on, if an NPC was named.')
  mark!: CharacterRef | null;

  @field(() => CenturyCon, 'How it went.')
  con!: CenturyCon;

  @field(() => Int, 'How many they now carry.')
  windfalls!: number;
}

@object('Windfalls went into or out of hiding.')
abstract class StashEvent extends CharacterEvent {
  @field(() => Int, 'How many were moved.')
  count!: number;

  @field(() => Int, 'How many they now carry.')
  windfalls!: number;

  @field(() => Int, 'How many are now hidden.')
  stashedWindfalls!: number;
}

@event(WindfallStashed, 'A character hid windfalls.')
export class CenturyWindfallStashedEvent extends StashEvent {}

@event(WindfallRetrieved, 'A character took windfalls out of hiding.')
export class CenturyWindfallRetrievedEvent extends StashEvent {}

export const windfallResolvers = [
  mutation(windfallGrant, {
    description: 'Adds a windfall, to be spent as +1 on a purchase. GM only. NO_WINDFALL.',
    payload: CenturyCharacterPayload,
  }),
  mutation(conAttempt, {
    description: 'Tries to swindle a windfall out of an NPC. INVALID_DICE, KNOCKED_OUT, LUCK_UNAVAILABLE.',
    payload: CenturyConPayload,
  }),
  mutation(windfallStash, {
    description: 'Hides windfalls from muggers. NOT_ENOUGH_WINDFALLS, IN_A_FIGHT, IN_A_CHASE, KNOCKED_OUT.',
    payload: CenturyCharacterPayload,
  }),
  mutation(windfallRetrieve, {
    description:
      'Takes windfalls out of hiding, so that they can be used. NOT_ENOUGH_WINDFALLS, IN_A_FIGHT, IN_A_CHASE, KNOCKED_OUT.',
    payload: CenturyCharacterPayload,
  }),
];
