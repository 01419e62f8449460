import { ID } from 'type-graphql';
import type { MarkupName } from '../../../kernel/reading/markup';
import { campaignLog, characterSheet, type LogPage } from '../../../kernel/reading/queries';
import { ledgerCsv } from '../../saves/ledger-csv';
import type { Context } from '../context';
import { args, defaulted, field, object } from '../decorators';
import { openQuery, query } from '../operations';
import { Markup } from '../types/markup';
import { PageArgs, PageInfo } from '../types/paging';

@args()
class CharacterArgs {
  @field(() => ID, "The character's id.")
  characterId!: string;
}

@args()
class LedgerCsvArgs extends CharacterArgs {
  @defaulted(
    () => Boolean,
    false,
    'Whether to start with a byte-order mark, without which Excel misreads accents.',
  )
  byteOrderMark!: boolean;
}

@args()
class CharacterSheetArgs extends CharacterArgs {
  @defaulted(() => Markup, 'MARKDOWN', 'How to format it.')
  format!: MarkupName;
}

@args()
class CampaignLogArgs extends PageArgs {
  @defaulted(() => Markup, 'MARKDOWN', 'How to format it.')
  format!: MarkupName;

  @defaulted(() => Boolean, false, 'Whether to show the secret events that you may see, marked as secret.')
  includeSecrets!: boolean;
}

@object('A page of the log of play.')
class CampaignLog implements LogPage {
  @field(() => String, 'A list with one line for each event, oldest first. Undone events are marked.')
  text!: string;

  @field(() => PageInfo, 'How to read on. The cursors are those of events.')
  pageInfo!: PageInfo;
}

async function ledgerAsCsv(given: LedgerCsvArgs, context: Context): Promise<string | null> {
  const rows = await ledgerCsv(
    context.platform,
    { head: context.seatCaller.head, reader: context.reader },
    given,
  );
  return rows && context.longText(rows);
}

export const readingResolvers = [
  query(characterSheet, {
    description: "A character's sheet as you may see it, ready to post. Null if there is no such character.",
    args: CharacterSheetArgs,
    returns: () => String,
    nullable: true,
  }),
  query(campaignLog, {
    description: 'The log of play, ready to post.',
    args: CampaignLogArgs,
    returns: () => CampaignLog,
    cost: 20_000,
  }),
  openQuery('ledgerCsv', ledgerAsCsv, {
    description: "A character's whole ledger as CSV. For the owner and the GM; null for others.",
    args: LedgerCsvArgs,
    cost: 20_000,
    returns: () => String,
    nullable: true,
  }),
];
