import { CharacterRef, event, field, mutation, optional } from '../../../platform/graphql';
import {
  careGive,
  CareGiven,
  CareSeen,
  FirstAiderSet,
  firstAiderSet,
  patientAdmit,
  PatientAdmitted,
  patientDischarge,
  PatientDischarged,
} from '../services/care';
import type { Care } from '../services/character';
import { CenturyCharacterPayload } from './character';
import { CharacterEvent } from './common';
import { CenturyCare } from './enums';

@event(CareGiven, 'A character was given first aid or medical care, outside a round.')
export class CenturyCareGivenEvent extends CharacterEvent {
  @optional(() => CharacterRef, 'Who gave it, if the GM named anyone.')
  carer!: CharacterRef | null;

  @field(() => CenturyCare, 'What was given.')
  careGiven!: Care;

  @optional(() => CenturyCare, 'The care that now stands. Null if they are unhurt.')
  care!: Care | null;
}

@event(CareSeen, 'A masked NPC was given care. What it did for them is in a secret event beside it.')
export class CenturyCareSeenEvent extends CharacterEvent {
  @optional(() => CharacterRef, 'Who gave it.')
  carer!: CharacterRef | null;

  @field(() => CenturyCare, 'What was given.')
  careGiven!: Care;
}

@event(FirstAiderSet, 'The GM said whether a character is trained in first aid.')
export class CenturyFirstAiderSetEvent extends CharacterEvent {
  @field(() => Boolean, 'Whether they are.')
  trained!: boolean;
}

@event(PatientAdmitted, "A character came under a doctor's care.")
export class CenturyPatientAdmittedEvent extends CharacterEvent {
  @field(() => Boolean, 'True if they came in 2 or more down, and so must stay until within 1 of full.')
  keptByDoctor!: boolean;
}

@event(PatientDischarged, 'A patient left the hospital.')
export class CenturyPatientDischargedEvent extends CharacterEvent {
  @field(() => Boolean, 'True if the doctor still wanted to keep them.')
  againstAdvice!: boolean;
}

export const careResolvers = [
  mutation(careGive, {
    description:
      'Gives first aid or medical care, which makes sleep heal faster until they are well or hit again. A fighter declares HELP instead. NOT_QUALIFIED, KNOCKED_OUT, IN_A_FIGHT, IN_A_CHASE.',
    payload: CenturyCharacterPayload,
  }),
  mutation(firstAiderSet, {
    description: 'Marks a character as able to give first aid. GM only.',
    payload: CenturyCharacterPayload,
  }),
  mutation(patientAdmit, {
    description:
      "Puts a character in a doctor's charge, with medical care. GM only. IN_HOSPITAL, IN_A_FIGHT, IN_A_CHASE.",
    payload: CenturyCharacterPayload,
  }),
  mutation(patientDischarge, {
    description:
      'Has a patient leave. The care that they had goes on counting. NOT_ADMITTED, DOCTOR_INSISTS, KNOCKED_OUT.',
    payload: CenturyCharacterPayload,
  }),
];
