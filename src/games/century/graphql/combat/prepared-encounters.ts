import { ID, Int } from 'type-graphql';
import {
  CharacterRef,
  connection,
  Event,
  event,
  field,
  mutation,
  object,
  optional,
  PageArgs,
  Payload,
  query,
} from '../../../../platform/graphql';
import {
  encounterPrepare,
  EncounterPrepared,
  encounterSpring,
  preparationDiscard,
  PreparationDiscarded,
  preparedEncountersQuery,
} from '../../services/combat/prepared-encounters';
import { CenturyCharacter } from '../character';
import { CenturyEncounterPayload, CenturySituation } from './encounter';

@object('Someone who is to be in a prepared fight.')
class CenturyPreparedCombatant {
  @field(() => CenturyCharacter, 'Their sheet.')
  character!: CenturyCharacter;

  @field(() => String, 'The side that they will take.')
  side!: string;

  @field(() => Boolean, 'Whether they will start on autopilot.')
  autopilot!: boolean;

  @optional(() => CenturySituation, 'The modifier or Advantage that they will start with, if any.')
  situation!: CenturySituation | null;
}

@object('A fight that the GM has laid out in secret.')
class CenturyPreparedEncounter {
  @field(() => ID, 'Names it until it is sprung. The fight then gets an id of its own.')
  id!: string;

  @optional(() => String, 'What the fight will be called.')
  name!: string | null;

  @optional(() => String, 'Your own id for the fight.')
  externalId!: string | null;

  @field(() => Int, 'How long a knockout in it will last.')
  knockoutMinutes!: number;

  @field(() => [CenturyPreparedCombatant], 'Who is to be in it.')
  combatants!: CenturyPreparedCombatant[];
}

@object('The result of preparing a fight, or of discarding one.')
class CenturyPreparedEncounterPayload extends Payload {
  @optional(() => CenturyPreparedEncounter, 'The prepared fight.')
  prepared!: CenturyPreparedEncounter | null;
}

@object('An event about a prepared fight.')
abstract class PreparationEvent extends Event {
  @field(() => ID, 'The prepared fight.')
  preparedId!: string;

  @optional(() => String, 'What the GM called it.')
  fightName!: string | null;

  @field(() => [CharacterRef], 'Who was to be in it.')
  fighters!: CharacterRef[];
}

@event(EncounterPrepared, 'The GM laid out a fight. Only a GM sees it.')
export class CenturyEncounterPreparedEvent extends PreparationEvent {}

@event(PreparationDiscarded, 'The GM threw a prepared fight away. Only a GM sees it.')
export class CenturyPreparationDiscardedEvent extends PreparationEvent {}

const CenturyPreparedEncounterConnection = connection(
  'CenturyPreparedEncounterConnection',
  'prepared fights',
  () => [CenturyPreparedEncounter],
);

export const preparedEncounterResolvers = [
  mutation(encounterPrepare, {
    description: 'Lays out a fight, such as an ambush, and tells the table nothing. GM only.',
    payload: CenturyPreparedEncounterPayload,
  }),
  mutation(encounterSpring, {
    description:
      'Starts a prepared fight, in which each hidden NPC becomes masked. GM only. ALREADY_ENGAGED, KNOCKED_OUT, LIMIT_EXCEEDED.',
    payload: CenturyEncounterPayload,
  }),
  mutation(preparationDiscard, {
    description: 'Throws a prepared fight away. Its NPCs stay as they are. GM only.',
    payload: CenturyPreparedEncounterPayload,
  }),
  query(preparedEncountersQuery, {
    description: 'The fights that wait to be sprung. For anyone but a GM there are none.',
    args: PageArgs,
    returns: () => CenturyPreparedEncounterConnection,
  }),
];
