import type { GraphQLResolveInfo } from 'graphql';
import { Args, Ctx, Extensions, ID, Info, Int, InterfaceType, Root } from 'type-graphql';
import type * as characters from '../../../kernel/campaign/characters';
import { seat } from '../../../kernel/queries/campaign';
import { actionsShowing } from '../../../kernel/queries/actions';
import { ledger } from '../../../kernel/queries/characters';
import type { Context } from '../context';
import { args, enumOf, field, object, optional } from '../decorators';
import { selectedUnder } from '../selection';
import { Action, showingOf } from './action';
import { connection, PageArgs } from './paging';
import { Seat } from './seat';

@object('One movement of a counted thing. A sheet always equals the sum of its entries.')
class LedgerEntry {
  @field(() => String, "What was counted, such as CASH. `games` lists each game's accounts.")
  account!: string;

  @field(() => Int, 'How much it moved.')
  change!: number;

  @field(() => Int, 'Where it then stood.')
  balance!: number;

  @field(() => String, 'Why it moved.')
  reason!: string;

  @field(() => Int, 'The revision of the command that moved it.')
  revision!: number;
}

const LedgerConnection = connection('LedgerConnection', 'ledger entries', () => [LedgerEntry]);

@args()
class LedgerArgs extends PageArgs {
  @optional(() => String, 'Only this account. By default, all.')
  account?: string | null;
}

@object('A character as an event names them. The name is the one they had at the time.')
export class CharacterRef implements characters.CharacterRef {
  @field(() => ID, "The character's id.")
  id!: string;

  @field(() => String, 'What they were called.')
  name!: string;

  @optional(() => String, 'Your own id for them.')
  externalId!: string | null;
}

export const CharacterVisibility = enumOf<characters.Visibility>(
  'CharacterVisibility',
  'How much the table knows of a character. A GM, and a player who has been lent them, always read the whole sheet.',
  {
    OPEN: 'The sheet, less its secret items and aspects.',
    MASKED: 'An NPC whom others see as a MaskedCharacter: a name and a description.',
    HIDDEN: 'An NPC of whom others know nothing. To them, the id names nobody.',
  },
);

/** Extended by each game's sheet. */
@InterfaceType({
  description: "A character's sheet, in any game.",
  resolveType: (sheet: characters.Sheet, context: unknown) =>
    sheet.masked
      ? 'MaskedCharacter'
      : (context as Context).platform.modules.find(({ game }) => game.key === sheet.game)?.characterType.name,
})
export abstract class Character implements characters.Sheet {
  game!: string;
  ownerId!: string | null;
  lentToId!: string | null;
  masked!: boolean;

  @field(() => ID, 'Names the character within their campaign.')
  id!: string;

  @field(() => String, 'As it was typed. Names need not be unique.')
  name!: string;

  @optional(() => String, "Your own id for them, such as a VTT actor's.")
  externalId!: string | null;

  @field(() => Boolean, 'True for a non-player character, whom any GM plays.')
  npc!: boolean;

  @field(() => Boolean, 'True once they have left play.')
  retired!: boolean;

  @field(() => CharacterVisibility, 'How much the table knows of them.')
  visibility!: characters.Visibility;

  @optional(() => String, 'What anyone who meets them would notice.')
  description!: string | null;

  @optional(() => String, 'As their player wrote them: she/her.')
  pronouns!: string | null;

  @optional(() => Seat, 'The seat that an NPC is lent to, if you may read their sheet.')
  lentTo(@Root() { lentToId }: characters.Sheet, @Ctx() { reader }: Context) {
    return lentToId ? reader.ask(seat, { id: lentToId }) : null;
  }

  @optional(() => Seat, 'The seat that plays them. Null for an NPC.')
  owner(@Root() { ownerId }: characters.Sheet, @Ctx() { reader }: Context) {
    return ownerId === null ? null : reader.ask(seat, { id: ownerId });
  }

  @optional(
    () => LedgerConnection,
    'Every movement of their balances. For the owner and the GM; null for others.',
  )
  ledger(
    @Root() { id }: characters.Sheet,
    @Args(() => LedgerArgs) given: LedgerArgs,
    @Ctx() { reader }: Context,
  ) {
    const { account, first, after, last, before } = given;
    return reader.ask(ledger, { characterId: id, account, first, after, last, before });
  }

  @field(() => [Action], 'What you can have them do, as forms. Empty unless you play them or are the GM.')
  @Extensions({ cost: 200 })
  actions(@Root() { id }: characters.Sheet, @Ctx() { reader }: Context, @Info() info: GraphQLResolveInfo) {
    return reader.ask(actionsShowing(showingOf(selectedUnder(info))), { characterId: id });
  }
}

@object('An NPC whom the table has met, and whose sheet you may not read.', Character)
export class MaskedCharacter extends Character {}

export const CharacterConnection = connection('CharacterConnection', 'characters', () => [Character]);
