import { commandUndo } from '../commands/undo';
import { defineQuery } from '../referee/query';
import type { Refusal } from '../rules/refusals';
import type { Seat } from '../campaign/seats';
import { record } from '../input/shapes';
import { type CursorField, mapPage, type Page, pageArgs, paginate, refuseCursor } from './paging';

export interface UndoableCommand {
  revision: number;
  occurredAt: string;
  actor: Seat | null;
  caption: string | null;
  summaries: string[];
  open: boolean;
  refusals: Refusal[];
}

function parseRevision(cursor: string | null, field: CursorField): number | undefined {
  if (cursor === null) return undefined;
  return /^\d{1,9}$/.test(cursor) ? Number(cursor) : refuseCursor(field);
}

export const undoableCommands = defineQuery({
  name: 'undoableCommands',
  args: record(pageArgs),
  answer(args, picture, context): Page<UndoableCommand> | null {
    if (picture.viewer?.role !== 'GM') return null;
    const page = paginate(
      args,
      ({ after, before, backwards, limit }) =>
        picture.undoable({
          after: parseRevision(after, 'after'),
          before: parseRevision(before, 'before'),
          newestFirst: backwards,
          limit,
        }),
      ({ revision }) => `${revision}`,
    );
    return mapPage(page, ({ revision, occurredAt, actor, caption, events }) => {
      const { refusals } = context.judge(commandUndo, { revision, reason: 'A trial' });
      const summaries = events.map(({ summary }) => summary);
      return {
        revision,
        occurredAt,
        actor,
        caption: caption?.text ?? null,
        summaries,
        open: refusals.length === 0,
        refusals,
      };
    });
  },
});
