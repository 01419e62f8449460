import { Int } from 'type-graphql';
import { Event, event, field, mutation, object, optional, Payload, query } from '../../../platform/graphql';
import { houseRules, HouseRulesChanged, houseRulesSet } from '../services/house-rules';

@object('How this campaign settles what the game leaves open.')
class FateHouseRules {
  @field(() => Int, 'The Potential that a phase brings. 1 unless changed.')
  potentialPerPhase!: number;

  @field(
    () => Boolean,
    'Whether a child is born with Potential for the phases that they missed. False unless changed.',
  )
  potentialBeforeBirth!: boolean;

  @field(() => Int, 'The Connection to each parent that a child is born with. 0 unless changed.')
  startingParentConnection!: number;

  @field(
    () => Boolean,
    "Whether everyone sees each child's skills, Potential and purchases. False in a new campaign.",
  )
  openSheets!: boolean;

  @field(() => Boolean, 'Whether a player asks the GM before rolling against a difficulty.')
  gmSetsDifficulties!: boolean;
}

@object('The result of changing house rules.')
class FateHouseRulesPayload extends Payload {
  @optional(() => FateHouseRules, 'All of them, afterwards.')
  houseRules!: FateHouseRules | null;
}

@event(HouseRulesChanged, 'The GM changed the house rules.')
export class FateHouseRulesChangedEvent extends Event {
  @field(() => Int, 'The Potential that a phase now brings.')
  potentialPerPhase!: number;

  @field(() => Boolean, 'Whether phases before birth now count.')
  potentialBeforeBirth!: boolean;

  @field(() => Int, 'The Connection to each parent that a child is born with.')
  startingParentConnection!: number;

  @field(() => Boolean, "Whether everyone now sees each child's skills, Potential and purchases.")
  openSheets!: boolean;

  @field(() => Boolean, 'Whether a player asks the GM before rolling against a difficulty.')
  gmSetsDifficulties!: boolean;
}

export const houseRuleResolvers = [
  query(houseRules, {
    description: "Your campaign's house rules. Null in a campaign of another game.",
    returns: () => FateHouseRules,
    nullable: true,
  }),
  mutation(houseRulesSet, {
    description: 'Changes house rules; GM only. Those about Potential hold from the next phase that opens.',
    payload: FateHouseRulesPayload,
  }),
];
