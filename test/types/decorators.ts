import { Int } from 'type-graphql';
import { defaulted, enumOf, field, optional } from '../../src/platform/graphql/decorators';

// `npm run typecheck` compiles this file, and fails if a line that expects an error has none.

const Suit = enumOf('Suit', 'A suit.', { HEARTS: 'Red.', SPADES: 'Black.' });

class Card {
  @field(() => Int, 'A number.')
  pips!: number;

  @field(() => String, 'A resolver, which a value need not have.')
  label() {
    return Promise.resolve('Ace');
  }
}

export class Agreeing {
  @optional(() => String, 'A string that may be null.')
  name!: string | null;

  @defaulted(() => Suit, 'HEARTS', 'An enum.')
  suit!: 'HEARTS' | 'SPADES';

  @field(() => [Card], 'A list of plain data.')
  cards!: { pips: number }[];
}

export class Disagreeing {
  // @ts-expect-error A nullable string is not an `Int!`.
  @field(() => Int, '')
  nullableString!: string | null;

  // @ts-expect-error A field that may be null must be declared as optional.
  @field(() => Int, '')
  nullableNumber!: number | null;

  // @ts-expect-error So must one that may be absent.
  @field(() => Int, '')
  absentNumber?: number;

  // @ts-expect-error An optional field has a type too.
  @optional(() => Boolean, '')
  optionalString!: string | null;

  // @ts-expect-error An enum holds only its own values.
  @field(() => Suit, '')
  anyString!: string;

  // @ts-expect-error So does its default.
  @defaulted(() => Suit, 'CUPS', '')
  wrongDefault!: 'HEARTS';

  // @ts-expect-error One value is not a list.
  @field(() => [Int], '')
  single!: number;

  // @ts-expect-error The fields of an object are compared too.
  @field(() => Card, '')
  card!: { pips: string };

  // @ts-expect-error A resolver is judged by what it resolves to.
  @field(() => String, '')
  resolver() {
    return Promise.resolve<string | null>(null);
  }
}
