import { CharacterRef, Event, field, object } from '../../../platform/graphql';

// Fields that many inputs and events share. The abstract classes are not types of the schema.

@object('An event about one character.')
export abstract class CharacterEvent extends Event {
  @field(() => CharacterRef, 'Whom it is about.')
  character!: CharacterRef;
}
