import { ID, Int } from 'type-graphql';
import { parseArgs } from '../../../kernel/referee/query';
import type { MarkupName } from '../../../kernel/reading/markup';
import { campaignLog, type LogPage, type LogStyle as Style } from '../../../kernel/reading/log';
import { characterSheet } from '../../../kernel/reading/queries';
import { maybe, record } from '../../../kernel/input/shapes';
import { patternsShape, typesAskedFor } from '../../events/filter';
import { ledgerCsv } from '../../saves/ledger-csv';
import type { Context } from '../context';
import { args, defaulted, enumOf, field, object, optional } from '../decorators';
import { openQuery, query } from '../operations';
import { EventsArgs } from '../types/campaign';
import { Markup } from '../types/markup';
import { PageInfo } from '../types/paging';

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

const LogStyle = enumOf<Style>('LogStyle', 'How a log reads.', {
  JOURNAL: 'A line for each event: its revision and summary. Undone events are marked.',
  RECAP:
    'The story, to post: each outcome with a line for each character, and narration as it was written. It leaves out bookkeeping and what was undone.',
});

const typesShape = record({ types: maybe(patternsShape) });

@args()
class CampaignLogArgs extends EventsArgs {
  @defaulted(() => Markup, 'MARKDOWN', 'How to format it.')
  format!: MarkupName;

  @defaulted(() => Boolean, false, 'Whether to show the secret events that you may see, marked as secret.')
  includeSecrets!: boolean;

  @defaulted(() => LogStyle, 'JOURNAL', 'How it reads.')
  style!: Style;

  @optional(
    () => Boolean,
    'Whether to show events such as a plan being handed in. By default a JOURNAL does and a RECAP does not.',
  )
  includeBookkeeping?: boolean | null;

  @optional(() => Int, 'Only the episode with this number.')
  episode?: number | null;

  @optional(() => Int, "Only the events of this phase of a family's generation.")
  phase?: number | null;
}

@object('A page of the log of play.')
class CampaignLog implements LogPage {
  @field(() => String, 'The events, oldest first, with their captions, under the headings of their episodes.')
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
    returns: () => String,
    nullable: true,
  }),
  openQuery(
    'campaignLog',
    ({ types: patterns, ...rest }: CampaignLogArgs, { reader }) => {
      const { types } = parseArgs(typesShape, { types: patterns });
      return reader.ask(campaignLog, { ...rest, types: typesAskedFor(types) });
    },
    {
      description: 'The log of play, or a recap of it, ready to post.',
      args: CampaignLogArgs,
      returns: () => CampaignLog,
      cost: 20_000,
    },
  ),
  openQuery('ledgerCsv', ledgerAsCsv, {
    description: "A character's whole ledger as CSV. For the owner and the GM; null for others.",
    args: LedgerCsvArgs,
    cost: 20_000,
    returns: () => String,
    nullable: true,
  }),
];
