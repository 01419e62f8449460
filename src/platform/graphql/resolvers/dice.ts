import { Int } from 'type-graphql';
import {
  DiceEntropyAdded,
  DiceSeedRotated,
  diceEntropyAdd,
  diceSeedRotate,
} from '../../../kernel/commands/dice';
import { DiceSpoiled } from '../../../kernel/dice/spoiling';
import { field } from '../decorators';
import { mutation } from '../operations';
import { CampaignPayload } from '../types/campaign';
import { Event, event } from '../types/event';
import { Roll } from '../types/rolls';

@event(DiceEntropyAdded, 'A seat mixed text of its own into the dice.')
export class DiceEntropyAddedEvent extends Event {
  @field(() => String, 'The text.')
  entropy!: string;

  @field(() => String, 'The digest of all that has been mixed into this seed so far.')
  mix!: string;

  @field(() => String, 'The name of the seat that gave it.')
  seatName!: string;
}

@event(DiceSeedRotated, 'The GM revealed the dice seed, and a new one was sealed.')
export class DiceSeedRotatedEvent extends Event {
  @field(() => String, 'The old seed, by which its rolls can now be checked.')
  revealedSeed!: string;

  @field(() => Int, 'How many rolls were drawn from it.')
  draws!: number;

  @field(() => String, 'The hash of the new seed.')
  seedHash!: string;
}

@event(
  DiceSpoiled,
  'A command failed on the server after it had rolled. It changed nothing, but its dice are spent.',
)
export class DiceSpoiledEvent extends Event {
  @field(() => [Roll], 'What it drew, so that no roll can be learnt or skipped by causing a failure.')
  spoiled!: Roll[];
}

export const diceResolvers = [
  mutation(diceEntropyAdd, {
    description:
      'Mixes your own text into every later roll under this seed, so that the server cannot have picked the faces beforehand.',
    payload: CampaignPayload,
  }),
  mutation(diceSeedRotate, {
    description: 'Reveals the dice seed, so that its rolls can be verified, and seals a new one. GM only.',
    payload: CampaignPayload,
  }),
];
