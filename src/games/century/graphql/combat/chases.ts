import { ID, Int, ObjectType } from 'type-graphql';
import {
  args,
  CharacterRef,
  connection,
  defaulted,
  enumOf,
  Event,
  event,
  field,
  mutation,
  object,
  optional,
  PageArgs,
  Payload,
  query,
  Roll,
} from '../../../../platform/graphql';
import { chaseEnd, chaseRoll, chaseStart } from '../../services/combat/chase-commands';
import type { RunnerStatus, Travel } from '../../services/combat/chase-document';
import { ChaseAbandoned, ChaseRolled, ChaseStarted } from '../../services/combat/chase-events';
import { chaseQuery, chasesQuery } from '../../services/combat/chase-queries';
import { CenturyCharacter } from '../character';
import { CenturySituation } from './encounter';

const CenturyTravel = enumOf<Travel>('CenturyTravel', 'How everyone in a chase gets along.', {
  ON_FOOT: 'The Evasion knack helps a runner, and no knack helps a pursuer.',
  DRIVING: "The Driving knack and a chauffeur's +1 help either side.",
  FLYING: "The Flying knack and a pilot's +1 help either side.",
});

const CenturyRunnerStatus = enumOf<RunnerStatus>(
  'CenturyRunnerStatus',
  'How a chase is going for a runner.',
  {
    RUNNING: 'Neither caught nor clear.',
    ESCAPED: 'Got away, for now.',
    CAUGHT: 'Run down. The GM says what follows, such as a new fight.',
  },
);

@object('Someone who is being chased, or was.')
class CenturyRunner {
  @optional(() => CenturyCharacter, 'Their sheet. Null if they are masked from you.')
  character!: CenturyCharacter | null;

  @field(() => ID, 'Their id.')
  characterId!: string;

  @field(() => String, 'Their name in this chase.')
  name!: string;

  @field(() => CenturyRunnerStatus, 'How it is going for them.')
  status!: RunnerStatus;
}

@object("One character's roll in a chase.")
class CenturySprint {
  @field(() => CharacterRef, 'Who rolled.')
  character!: CharacterRef;

  @field(() => Boolean, 'True for a pursuer, false for a runner.')
  pursuing!: boolean;

  @optional(() => Roll, 'Their Agile roll. Null for a masked NPC.')
  roll!: Roll | null;

  @field(() => Int, 'Its total.')
  total!: number;

  @field(() => Boolean, 'True on 7 or more.')
  madeIt!: boolean;
}

@object('What a leg of a chase meant for one runner.')
class CenturyRunnerFate {
  @field(() => CharacterRef, 'The runner.')
  character!: CharacterRef;

  @field(() => CenturyRunnerStatus, 'Where it left them.')
  status!: RunnerStatus;
}

@object('One leg of a chase, as it was rolled.')
class CenturyChaseLeg {
  @field(() => Int, 'Its number, from 1.')
  number!: number;

  @field(() => [CenturySprint], 'The rolls, runners first.')
  sprints!: CenturySprint[];

  @field(() => [CenturyRunnerFate], 'What became of each who was still running.')
  fates!: CenturyRunnerFate[];
}

@object("What the GM adds to one character's rolls in a chase.")
class CenturyChaseSituation extends CenturySituation {
  @field(() => ID, 'Whose rolls.')
  characterId!: string;
}

@object('A pursuit, from a fight or from anywhere else.')
class CenturyChase {
  @field(() => ID, 'Names the chase within its campaign.')
  id!: string;

  @field(() => Int, 'The leg to be rolled next, from 1.')
  leg!: number;

  @field(() => Boolean, 'True once every runner has escaped or been caught.')
  over!: boolean;

  @field(() => [CenturyRunner], 'Those who run.')
  runners!: CenturyRunner[];

  @field(
    () => [CenturyCharacter],
    'The sheets of those who are after them, without any that are masked from you.',
  )
  pursuers!: CenturyCharacter[];

  @field(() => [CharacterRef], 'Everyone who is after them, masked or not.')
  pursuing!: CharacterRef[];

  @field(() => CenturyTravel, 'How they get along.')
  travel!: Travel;

  @field(() => [CenturyChaseSituation], 'The modifiers and Advantage that the GM has given.')
  situations!: CenturyChaseSituation[];

  @optional(() => CenturyChaseLeg, 'The latest leg to be rolled. The events hold earlier ones.')
  lastLeg!: CenturyChaseLeg | null;
}

@object('The result of a command about a chase.')
class CenturyChasePayload extends Payload {
  @optional(() => CenturyChase, 'The chase afterwards.')
  chase!: CenturyChase | null;
}

@ObjectType({ simpleResolvers: true })
abstract class ChaseEvent extends Event {
  @field(() => ID, 'The chase.')
  chaseId!: string;
}

@event(ChaseStarted, 'A chase began.')
export class CenturyChaseStartedEvent extends ChaseEvent {
  @field(() => CenturyTravel, 'How they get along.')
  travel!: Travel;

  @field(() => [CharacterRef], 'Those who run.')
  runners!: CharacterRef[];

  @field(() => [CharacterRef], 'Those who are after them.')
  pursuers!: CharacterRef[];
}

@event(ChaseRolled, 'A leg of a chase was rolled.')
export class CenturyChaseRolledEvent extends ChaseEvent {
  @field(() => Int, 'Its number.')
  leg!: number;

  @field(() => [CenturySprint], 'The rolls, runners first.')
  sprints!: CenturySprint[];

  @field(() => [CenturyRunnerFate], 'What became of each who was still running.')
  fates!: CenturyRunnerFate[];
}

@event(ChaseAbandoned, 'The pursuers gave up.')
export class CenturyChaseAbandonedEvent extends ChaseEvent {
  @field(() => [CharacterRef], 'Those who got away by it.')
  runners!: CharacterRef[];
}

@args()
class ChasesArgs extends PageArgs {
  @defaulted(() => Boolean, false, 'Also lists chases that have ended.')
  includeOver!: boolean;
}

const CenturyChaseConnection = connection('CenturyChaseConnection', 'chases', () => [CenturyChase]);
const payload = CenturyChasePayload;

export const chaseResolvers = [
  mutation(chaseStart, {
    description:
      'Gives chase. Nothing is rolled yet. A hidden NPC in it becomes masked, with the warning REVEALS_CHARACTER. GM only. IN_A_FIGHT, ALREADY_ENGAGED, KNOCKED_OUT.',
    payload,
  }),
  mutation(chaseRoll, {
    description:
      'Rolls Agile for everyone in a chase. GM only, unless the house rule `playersRollChases` is on. CHASE_OVER, WRONG_ROUND, INVALID_DICE, LUCK_UNAVAILABLE.',
    payload,
  }),
  mutation(chaseEnd, {
    description: 'Lets everyone who is still running get away. GM only. CHASE_OVER.',
    payload,
  }),
  query(chaseQuery, {
    description: 'One chase. Null if the campaign has no such chase.',
    returns: () => CenturyChase,
    nullable: true,
  }),
  query(chasesQuery, {
    description: "The campaign's chases, by default only those under way.",
    args: ChasesArgs,
    returns: () => CenturyChaseConnection,
  }),
];
