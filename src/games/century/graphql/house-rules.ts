import { Int } from 'type-graphql';
import {
  enumOf,
  Event,
  event,
  field,
  mutation,
  object,
  optional,
  Payload,
  query,
} from '../../../platform/graphql';
import { houseRules, HouseRulesChanged, houseRulesSet } from '../services/house-rule-commands';
import type { HouseRules } from '../services/house-rules';

export const CenturyKnackBonus = enumOf<HouseRules['knackBonus']>(
  'CenturyKnackBonus',
  'What a knack is worth.',
  {
    ADVANTAGE: 'The higher of two pairs of dice. The default.',
    PLUS_TWO: '+2, as on the ready-made sheets.',
  },
);

export const CenturyExtraHit = enumOf<HouseRules['extraHit']>(
  'CenturyExtraHit',
  'When the hit for a total of 12 or more is added.',
  {
    AFTER_DOUBLING: 'After a weapon doubles the hits, for 5 at most. The default.',
    BEFORE_DOUBLING: 'Before, so that it doubles too, for 6 at most.',
  },
);

@object("How a campaign reads the places where the game's text is unclear.")
class CenturyHouseRules {
  @field(() => CenturyKnackBonus, 'What a knack is worth.')
  knackBonus!: keyof typeof CenturyKnackBonus;

  @field(() => CenturyExtraHit, 'When the hit for a total of 12 or more is added.')
  extraHit!: keyof typeof CenturyExtraHit;

  @field(() => Int, 'The cash needed to roll for a suit.')
  suitMinimumCents!: number;

  @field(() => Int, 'The health with which a character comes round from a knockout.')
  wakeWithHealth!: number;

  @field(() => Boolean, 'Whether the player of anyone in a chase may call its next leg, as the GM may.')
  playersRollChases!: boolean;

  @field(
    () => Boolean,
    'Whether players may age or evolve their own characters into a new era, as the GM may.',
  )
  playersEnterEras!: boolean;

  @field(
    () => Boolean,
    'Whether a player needs the leave of the GM for every purchase, and not only for a weapon.',
  )
  gmAllowsPurchases!: boolean;
}

@object('The result of changing the house rules.')
class CenturyHouseRulesPayload extends Payload {
  @optional(() => CenturyHouseRules, 'All of them, as they now stand.')
  houseRules!: CenturyHouseRules | null;
}

@event(HouseRulesChanged, 'The GM set the house rules.')
export class CenturyHouseRulesChangedEvent extends Event {
  @field(() => CenturyHouseRules, 'All of them, as they now stand.')
  houseRules!: CenturyHouseRules;

  @field(() => [String], 'The names of those that changed.')
  changedRules!: string[];
}

export const houseRuleResolvers = [
  query(houseRules, {
    description: "The house rules of the caller's campaign.",
    returns: () => CenturyHouseRules,
  }),
  mutation(houseRulesSet, {
    description: 'Changes house rules from now on. GM only.',
    payload: CenturyHouseRulesPayload,
  }),
];
