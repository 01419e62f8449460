import { ID, Int } from 'type-graphql';
import { diceRoll, DiceRolled, rollReveal, RollRevealed } from '../../../kernel/commands/rolls';
import type { DieKind as DieKindName } from '../../../kernel/dice/rolls';
import type { RollVisibility as RollVisibilityName } from '../../../kernel/secrets/visibility';
import { defaulted, field, input, object, optional } from '../decorators';
import { mutation } from '../operations';
import { CampaignPayload } from '../types/campaign';
import { CharacterRef } from '../types/character';
import { Event, event } from '../types/event';
import { Payload } from '../types/payload';
import { DieKind, Roll, RollVisibility } from '../types/rolls';

@input('Some dice: either `dice`, or a `kind` and a `count`.')
class DiceRollInput {
  @optional(() => String, 'A sum as players write it: 2d6+1, 1d6+1d12+2, 1D20+4, 4dF or d%.')
  dice?: string | null;

  @optional(() => DieKind, 'Which die.')
  kind?: DieKindName | null;

  @optional(() => Int, 'How many, from 1 to 100. By default, one.')
  count?: number | null;

  @defaulted(() => Int, 0, 'Added to the total, from -1,000 to 1,000.')
  modifier!: number;

  @optional(() => RollVisibility, 'Who sees it. By default, everyone.')
  visibility?: RollVisibilityName | null;

  @optional(() => [Int], 'What real dice showed. A player may give them only if the campaign allows it.')
  faces?: number[] | null;
}

@input('A private or blind roll.')
class RollRevealInput {
  @field(() => ID, 'The id of the secret event that holds it.')
  eventId!: string;
}

@object('The result of a roll under no rule.')
class DiceRollPayload extends Payload {
  @optional(() => Roll, 'What was rolled. Null for a player who rolled blind.')
  roll!: Roll | null;
}

@event(DiceRolled, 'A seat rolled dice under no rule.')
export class DiceRolledEvent extends Event {
  @field(() => String, 'The name of the seat that rolled.')
  seatName!: string;

  @field(() => String, 'The dice, as players write them: 2d6, 4dF, 1d6+1d12.')
  notation!: string;

  @field(() => Roll, 'What was rolled.')
  roll!: Roll;
}

@event(RollRevealed, 'The GM showed the table a private or blind roll.')
export class RollRevealedEvent extends Event {
  @field(() => ID, 'The id of the secret event, which itself stays secret.')
  eventId!: string;

  @field(() => Int, 'The revision at which it was rolled.')
  rolledAtRevision!: number;

  @field(() => String, "The secret event's summary.")
  rolledSummary!: string;

  @field(() => [CharacterRef], 'The characters that it names.')
  characters!: CharacterRef[];

  @field(() => [Roll], 'Its rolls, with their proofs.')
  revealedRolls!: Roll[];
}

export const rollResolvers = [
  mutation(diceRoll, {
    description:
      'Rolls dice under no rule, such as for the weather. Say what for in `options.caption`. INVALID_DICE.',
    input: DiceRollInput,
    payload: DiceRollPayload,
  }),
  mutation(rollReveal, {
    description: 'Shows the table a private or blind roll, as a new event. GM only. HIDDEN_CHARACTER.',
    input: RollRevealInput,
    payload: CampaignPayload,
  }),
];
