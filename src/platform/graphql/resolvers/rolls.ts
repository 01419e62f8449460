import { ID, Int } from 'type-graphql';
import { diceRoll, DiceRolled, rollReveal, RollRevealed } from '../../../kernel/commands/rolls';
import { field, object, optional } from '../decorators';
import { mutation } from '../operations';
import { CampaignPayload } from '../types/campaign';
import { CharacterRef } from '../types/character';
import { Event, event } from '../types/event';
import { Payload } from '../types/payload';
import { Roll } from '../types/rolls';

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

  @field(() => String, 'Who rolled, the dice and the total.')
  rolledSummary!: string;

  @field(() => [CharacterRef], 'Those who rolled, by their present names.')
  characters!: CharacterRef[];

  @field(() => [Roll], 'Its rolls, with their proofs. Their modifiers are summed, and not named.')
  revealedRolls!: Roll[];
}

export const rollResolvers = [
  mutation(diceRoll, {
    description:
      'Rolls dice under no rule, such as for the weather. Say what for in `options.caption`. INVALID_DICE.',
    payload: DiceRollPayload,
  }),
  mutation(rollReveal, {
    description:
      'Shows the table the dice and the total of a private or blind roll, as a new event. GM only. HIDDEN_CHARACTER.',
    payload: CampaignPayload,
  }),
];
