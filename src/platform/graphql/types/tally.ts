import { Args, Ctx, ID, Int, Root } from 'type-graphql';
import { character } from '../../../kernel/queries/characters';
import * as queries from '../../../kernel/tallies/queries';
import type * as tallies from '../../../kernel/tallies/tallies';
import type { TallyView } from '../../../kernel/tallies/views';
import type { Context } from '../context';
import { args, enumOf, field, object, optional } from '../decorators';
import { Character } from './character';
import { connection, PageArgs } from './paging';
import { DateTime } from './scalars';
import { Seat } from './seat';

const TallyVisibility = enumOf<tallies.TallyVisibility>(
  'TallyVisibility',
  'Who reads a tally, besides the seats that it names. Nobody reads that of a character who is hidden from them.',
  {
    PUBLIC: 'The whole table.',
    PRIVATE: 'The GM, and whoever plays its character.',
    SECRET: 'The GM.',
  },
);

@object('One movement of a tally. Those that have not been undone add up to its value.')
class TallyEntry implements queries.TallyEntry {
  @field(() => Int, 'How far it moved. For the first entry, where it started.')
  change!: number;

  @field(() => Int, 'Where it then stood.')
  value!: number;

  @optional(() => String, 'Why, if a reason was given and you may read it.')
  reason!: string | null;

  @field(() => Int, 'The revision of the command that moved it.')
  revision!: number;

  @field(() => DateTime, 'When, in real time.')
  occurredAt!: string;

  @optional(() => Seat, 'Who moved it.')
  actor!: Seat | null;

  @field(() => Boolean, 'True if the GM has since taken it back.')
  undone!: boolean;
}

const TallyEntryConnection = connection('TallyEntryConnection', 'ledger entries', () => [TallyEntry]);

@object("A named number on a character or the campaign: a debt, a countdown, or a house rule's points.")
export class Tally implements TallyView {
  @field(() => ID, 'Names the tally within its campaign.')
  id!: string;

  @field(() => String, 'What it counts.')
  name!: string;

  @field(() => String, "Its name with its character's, ready to show: Debt (Rex).")
  title!: string;

  @optional(() => String, 'Its terms, or what happens when it fills.')
  description!: string | null;

  @field(() => Int, 'Where it stands. It is never below 0.')
  value!: number;

  @optional(() => Int, 'The highest that it can go.')
  max!: number | null;

  @field(() => TallyVisibility, 'Who reads it. To anyone but a GM, one that is not PUBLIC reads as PRIVATE.')
  visibility!: tallies.TallyVisibility;

  @field(() => [ID], 'The other seats that read it. Empty unless you are a GM.')
  seatIds!: string[];

  @field(
    () => Boolean,
    "Whether its character's player may adjust it, or for the campaign's own, any player who reads it.",
  )
  playersAdjust!: boolean;

  @field(() => Boolean, 'Whether you may adjust it without asking the GM.')
  mayAdjust!: boolean;

  @optional(() => Int, "When it falls due: a minute of The Twentieth Century's clock, or a year in FATE.")
  dueAt!: number | null;

  @optional(() => String, 'The same in words that follow "due": at 08:00 on day 4, or in 1941.')
  due!: string | null;

  @field(() => Boolean, "True once the campaign's clock has reached `dueAt`. It is then in `waitingOn`.")
  isDue!: boolean;

  @optional(() => ID, "Its character. Null for the campaign's own.")
  characterId!: string | null;

  @optional(() => Character, 'That character.')
  character(@Root() { characterId }: TallyView, @Ctx() { reader }: Context) {
    return characterId === null ? null : reader.ask(character, { id: characterId });
  }

  @field(() => TallyEntryConnection, 'Its movements, of those that were made while you could read it.')
  ledger(@Root() { id }: TallyView, @Args(() => PageArgs) page: PageArgs, @Ctx() { reader }: Context) {
    const { first, after, last, before } = page;
    return reader.ask(queries.tallyLedger, { tallyId: id, first, after, last, before });
  }
}

export const TallyConnection = connection('TallyConnection', 'tallies', () => [Tally]);

@args()
export class TalliesArgs extends PageArgs {
  @optional(() => ID, "Only this character's. By default, all.")
  characterId?: string | null;
}
