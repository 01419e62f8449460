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
  input,
  mutation,
  object,
  optional,
  PageArgs,
  Payload,
  query,
  Roll,
} from '../../../../platform/graphql';
import { COMBAT_LIMITS } from '../../content/rules/combat';
import { chaseEnd, chaseRoll, chaseStart } from '../../services/combat/chase-commands';
import type { RunnerStatus } from '../../services/combat/chase-document';
import { ChaseAbandoned, ChaseRolled, ChaseStarted } from '../../services/combat/chase-events';
import { chaseQuery, chasesQuery } from '../../services/combat/chase-queries';
import { CenturyCharacter } from '../character';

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
  @field(() => CenturyCharacter, 'Their sheet.')
  character!: CenturyCharacter;

  @field(() => CenturyRunnerStatus, 'How it is going for them.')
  status!: string;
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

  @field(() => [CenturyCharacter], 'Those who are after them.')
  pursuers!: CenturyCharacter[];
}

@object('The result of a command about a chase.')
class CenturyChasePayload extends Payload {
  @optional(() => CenturyChase, 'The chase afterwards.')
  chase!: CenturyChase | null;
}

@input('A new chase.')
class CenturyChaseStartInput {
  @field(() => [ID], `Who runs: up to ${COMBAT_LIMITS.fighters}, none of them still in a fight.`)
  runnerIds!: string[];

  @field(
    () => [ID],
    `Who goes after them: up to ${COMBAT_LIMITS.fighters}. They leave any fight that they are in.`,
  )
  pursuerIds!: string[];
}

@input("One character's real dice.")
class CenturyChaseDiceInput {
  @field(() => ID, 'Whose they are.')
  characterId!: string;

  @field(() => [Int], 'Two faces, or four with Advantage.')
  faces!: number[];
}

@input('A chase that the pursuers give up.')
class CenturyChaseEndInput {
  @field(() => ID, 'The chase.')
  chaseId!: string;
}

@input('One leg of a chase.')
class CenturyChaseRollInput extends CenturyChaseEndInput {
  @optional(() => Int, 'The leg that you mean. It keeps a late request from rolling the next.')
  leg?: number | null;

  @defaulted(() => [CenturyChaseDiceInput], [], 'Typed-in dice. The server rolls for everyone else.')
  dice!: CenturyChaseDiceInput[];
}

@object("One character's roll in a chase.")
class CenturySprint {
  @field(() => CharacterRef, 'Who rolled.')
  character!: CharacterRef;

  @field(() => Boolean, 'True for a pursuer, false for a runner.')
  pursuing!: boolean;

  @field(() => Roll, 'Their Agile roll.')
  roll!: Roll;

  @field(() => Boolean, 'True on 7 or more.')
  madeIt!: boolean;
}

@object('What a leg of a chase meant for one runner.')
class CenturyRunnerFate {
  @field(() => CharacterRef, 'The runner.')
  character!: CharacterRef;

  @field(() => CenturyRunnerStatus, 'Where it left them.')
  status!: string;
}

@ObjectType({ simpleResolvers: true })
abstract class ChaseEvent extends Event {
  @field(() => ID, 'The chase.')
  chaseId!: string;
}

@event(ChaseStarted, 'A chase began.')
export class CenturyChaseStartedEvent extends ChaseEvent {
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
class ChaseArgs {
  @field(() => ID, "The chase's id.")
  id!: string;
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
      'Gives chase. Nothing is rolled yet. It reveals each masked or hidden NPC in it, with the warning REVEALS_CHARACTER. GM only. IN_A_FIGHT, ALREADY_ENGAGED, KNOCKED_OUT.',
    input: CenturyChaseStartInput,
    payload,
  }),
  mutation(chaseRoll, {
    description:
      'Rolls Agile for everyone in a chase. GM only, unless the house rule `playersRollChases` is on. CHASE_OVER, WRONG_ROUND, INVALID_DICE.',
    input: CenturyChaseRollInput,
    payload,
  }),
  mutation(chaseEnd, {
    description: 'Lets everyone who is still running get away. GM only. CHASE_OVER.',
    input: CenturyChaseEndInput,
    payload,
  }),
  query(chaseQuery, {
    description: 'One chase. Null if the campaign has no such chase.',
    args: ChaseArgs,
    returns: () => CenturyChase,
    nullable: true,
  }),
  query(chasesQuery, {
    description: "The campaign's chases, by default only those under way.",
    args: ChasesArgs,
    returns: () => CenturyChaseConnection,
  }),
];
