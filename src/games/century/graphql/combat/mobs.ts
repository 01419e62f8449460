import { CharacterRef, event, field, mutation, object, optional } from '../../../../platform/graphql';
import { extrasRetire, ExtrasRetired } from '../../services/combat/extras';
import {
  AutopilotSet,
  autopilotSet,
  SituationSet,
  situationSet,
} from '../../services/combat/fighter-commands';
import { CenturyEncounterPayload, CenturySituation } from './encounter';
import { FightEvent } from './rounds';

@object('An event about several fighters.')
abstract class FightersEvent extends FightEvent {
  @field(() => [CharacterRef], 'Whom it is about.')
  fighters!: CharacterRef[];
}

@event(AutopilotSet, 'The GM put NPCs on autopilot, or took them off it.')
export class CenturyAutopilotSetEvent extends FightersEvent {
  @field(() => Boolean, 'Whether they are on it.')
  autopilot!: boolean;
}

@event(SituationSet, 'The GM gave fighters a modifier or Advantage, or cleared it.')
export class CenturySituationSetEvent extends FightersEvent {
  @optional(() => CenturySituation, 'What they have. Null if it was cleared.')
  situation!: CenturySituation | null;
}

@event(ExtrasRetired, "A fight's extras left play.")
export class CenturyExtrasRetiredEvent extends FightEvent {
  @field(() => [CharacterRef], 'Who left.')
  extras!: CharacterRef[];
}

const payload = CenturyEncounterPayload;

export const mobResolvers = [
  mutation(autopilotSet, {
    description:
      'Lets the dice run a mob, so that a round is played as soon as everyone else has declared, which may be at once. GM only. NOT_IN_FIGHT, ENCOUNTER_OVER.',
    payload,
  }),
  mutation(situationSet, {
    description:
      'Gives fighters a bonus, a penalty or Advantage, as for darkness or an ambush. The odds count it. GM only. NOT_IN_FIGHT, ENCOUNTER_OVER.',
    payload,
  }),
  mutation(extrasRetire, {
    description:
      "Retires a fight's NPCs together, in one event. It spares a Tycoon's staff, anyone lent to a player, and anyone who is still fighting or in a chase. GM only. NOT_IN_FIGHT.",
    payload,
  }),
];
