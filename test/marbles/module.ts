import { Int } from 'type-graphql';
import { CharacterRow } from '../../src/platform/database/entities/character';
import { partOfCampaign } from '../../src/platform/database/entities/document';
import {
  Character,
  CharacterRef,
  enumOf,
  Event,
  event,
  field,
  mutation,
  object,
  Payload,
  Roll,
} from '../../src/platform/graphql';
import type { GameModule } from '../../src/platform/runtime/game-module';
import { childCreate, ChildJoined, Children } from './children';
import { fistGuess, FistHeld, fistHold, FistOpened } from './fists';
import { marbles } from './game';
import { shoot, ShotTaken } from './shots';

declare module '../../src/platform/database/entities/campaign' {
  interface CampaignRow {
    marblesChildren: MarblesChildRow[];
  }
}

@partOfCampaign('marblesChildren', Children)
class MarblesChildRow extends CharacterRow {}

enumOf('MarblesDistance', 'Where a shot is taken from.', {
  NEAR: "The ring's edge.",
  FAR: 'Across the yard.',
});
enumOf('MarblesCall', 'A guess at a fist.', { ODD: '1 or 3.', EVEN: '2 or 4.' });

@object('A child who plays marbles.', Character)
class MarblesChild extends Character {
  @field(() => Int, 'How many are in their bag.')
  marbles!: number;
}

@object('The result of a move, which its events tell.')
class MarblesPayload extends Payload {}

@object('An event about one child.')
abstract class ChildEvent extends Event {
  @field(() => CharacterRef, 'Whom it is about.')
  character!: CharacterRef;
}

@event(ChildJoined, 'A child joined the game.')
export class MarblesChildJoinedEvent extends ChildEvent {}

@event(ShotTaken, 'A child shot at the ring.')
export class MarblesShotTakenEvent extends ChildEvent {
  @field(() => Roll, 'The die.')
  roll!: Roll;

  @field(() => Int, 'Marbles won, or below 0, lost.')
  gain!: number;
}

@event(FistHeld, 'A child held out a closed fist.')
export class MarblesFistHeldEvent extends ChildEvent {
  @field(() => CharacterRef, 'Who must guess.')
  guesser!: CharacterRef;
}

@event(FistOpened, 'A fist was opened, and a child took its marbles.')
export class MarblesFistOpenedEvent extends ChildEvent {
  @field(() => Int, 'How many it held.')
  count!: number;
}

export const marblesModule: GameModule = {
  game: marbles,
  characterType: MarblesChild,
  entities: [MarblesChildRow],
  resolvers: [
    mutation(childCreate, { description: 'Makes a child, with a bag of marbles.', payload: MarblesPayload }),
    mutation(shoot, { description: 'Shoots at the ring. TOO_FEW_MARBLES.', payload: MarblesPayload }),
    mutation(fistHold, {
      description: 'Hides marbles for another child to guess at.',
      payload: MarblesPayload,
    }),
    mutation(fistGuess, { description: 'Calls odd or even, and opens the fist.', payload: MarblesPayload }),
  ],
  demo: {
    name: 'The playground',
    async build(table) {
      for (const name of ['Tom', 'Ivy']) await table.run(childCreate, { name }, await table.addPlayer(name));
    },
  },
};
