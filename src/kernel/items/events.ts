import { type CharacterRef } from '../campaign/characters';
import { defineEvent } from '../campaign/journal';
import { ended } from '../text/phrases';
import { type Belonging } from './items';

/** A game's events about items. `game` starts their types, as in `century.item.granted`. */
export function defineItemEvents<Owned extends Belonging>(game: string) {
  const aboutOne = (happened: string, says: string) =>
    defineEvent<{ character: CharacterRef; item: Owned }>(`${game}.item.${happened}`, ({ character, item }) =>
      ended(`${character.name} ${says}: ${item.name}`),
    );
  return {
    ItemGranted: aboutOne('granted', 'gains an item'),
    ItemRemoved: aboutOne('removed', 'parts with an item'),
    ItemRevealed: aboutOne('revealed', 'reveals an item'),
    ItemConcealed: aboutOne('concealed', 'now keeps an item secret'),
    ItemTransferred: defineEvent<{
      character: CharacterRef;
      recipient: CharacterRef;
      item: Owned;
      seized: boolean;
    }>(`${game}.item.transferred`, ({ character, recipient, item, seized }) =>
      ended(
        seized
          ? `${recipient.name} takes an item from ${character.name}: ${item.name}`
          : `${character.name} hands ${recipient.name} an item: ${item.name}`,
      ),
    ),
  };
}

export type ItemEvents<Owned extends Belonging> = ReturnType<typeof defineItemEvents<Owned>>;
