import { Int } from 'type-graphql';
import { CommandUndone, commandUndo } from '../../../kernel/commands/undo';
import { type UndoableCommand as Undoable, undoableCommands } from '../../../kernel/queries/undoable';
import { field, object, optional } from '../decorators';
import { COSTS, mutation, query } from '../operations';
import { CampaignPayload } from '../types/campaign';
import { Event, event } from '../types/event';
import { connection } from '../types/paging';
import { Refusal } from '../types/rules';
import { DateTime } from '../types/scalars';
import { Seat } from '../types/seat';

@event(CommandUndone, 'The GM took a command back. Its events stay in the journal, marked as undone.')
export class CommandUndoneEvent extends Event {
  @field(() => Int, 'The revision of the command that was taken back.')
  undoneRevision!: number;

  @field(
    () => [String],
    'The summaries of its public events or, if it had none, of those that all who see this were told. Posts and notes are not repeated.',
  )
  undoneSummaries!: string[];
}

@object('A game command that still stands, and whether it can be taken back right now.')
class UndoableCommand implements Undoable {
  @field(() => Int, 'Pass it to `commandUndo`.')
  revision!: number;

  @field(() => DateTime, 'When it was carried out, in real time.')
  occurredAt!: string;

  @optional(() => Seat, 'Who gave it. Null when the server acted, as at a deadline.')
  actor!: Seat | null;

  @optional(() => String, 'What it was for, if you may read that.')
  caption!: string | null;

  @field(() => [String], 'The summaries of its events that you may see.')
  summaries!: string[];

  @field(() => Boolean, 'Whether undoing it would be accepted now.')
  open!: boolean;

  @field(() => [Refusal], 'Why not, from the same checks that would refuse it.')
  refusals!: Refusal[];
}

const UndoableCommandConnection = connection('UndoableCommandConnection', 'commands', () => [
  UndoableCommand,
]);

export const undoResolvers = [
  query(undoableCommands, {
    description: 'The game commands that still stand; `last` gives the latest. For the GM; null for others.',
    returns: () => UndoableCommandConnection,
    nullable: true,
    cost: COSTS.search,
  }),
  mutation(commandUndo, {
    description:
      'Takes back the latest game command still standing, or the one at `revision` if no later command depends on it. ' +
      'Ledgers get reversing entries, revealed choices are cleared, and dice are not rewound. ' +
      'It does not reach seats, webhooks or the dice seed. GM only. NOTHING_TO_UNDO, UNDO_BLOCKED.',
    payload: CampaignPayload,
  }),
];
