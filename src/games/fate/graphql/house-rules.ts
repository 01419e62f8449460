import { Int } from 'type-graphql';
import {
  Event,
  event,
  field,
  input,
  mutation,
  object,
  optional,
  Payload,
  query,
} from '../../../platform/graphql';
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
}

@input('The house rules to change. Those left out stay as they are.')
class FateHouseRulesSetInput {
  @optional(() => Int, 'The Potential that a phase brings, from 1 to 3.')
  potentialPerPhase?: number | null;

  @optional(() => Boolean, 'Whether a child is born with Potential for the phases that they missed.')
  potentialBeforeBirth?: boolean | null;

  @optional(
    () => Int,
    'The Connection to each parent that a child is born with, from 0 to 3. It holds for all who are yet to be born.',
  )
  startingParentConnection?: number | null;

  @optional(
    () => Boolean,
    "True shows everyone each child's skills, Potential and purchases, at once. Secret gifts, past ones too, can then be worked out.",
  )
  openSheets?: boolean | null;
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
}

export const houseRuleResolvers = [
  query(houseRules, {
    description: "Your campaign's house rules. Null in a campaign of another game.",
    returns: () => FateHouseRules,
    nullable: true,
  }),
  mutation(houseRulesSet, {
    description: 'Changes house rules; GM only. Those about Potential hold from the next phase that opens.',
    input: FateHouseRulesSetInput,
    payload: FateHouseRulesPayload,
  }),
];
