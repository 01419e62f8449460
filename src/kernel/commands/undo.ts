import { gmAnd } from '../audiences';
import { defineCommand } from '../command';
import { open, withoutPassedDeadline } from '../documents';
import { kindNamed } from '../game';
import { type BeforeImages, defineEvent } from '../journal';
import { ended } from '../phrases';
import { viewCampaign } from '../queries/campaign';
import { COMMON_REFUSALS } from '../refusals';
import { record, text } from '../shapes';
import type { Turn } from '../turn';

export const CommandUndone = defineEvent<{
  undoneRevision: number;
  undoneSummaries: string[];
  reason: string;
}>('command.undone', ({ undoneRevision, undoneSummaries, reason }) => {
  const takenBack = ended(`The GM takes back revision ${undoneRevision}: ${reason}`);
  return undoneSummaries.length === 0 ? takenBack : `${takenBack} Undone: ${undoneSummaries.join(' ')}`;
});

export const commandUndo = defineCommand({
  name: 'commandUndo',
  by: 'GM',
  permanent: true,
  input: record({ reason: text }),
  decide({ reason }, scene) {
    const commit = scene.state.source.latestUndoable();
    const images = commit?.beforeImages;
    if (!images)
      return scene.refuse(COMMON_REFUSALS.NOTHING_TO_UNDO('No game command is left to take back.'));
    return (turn) => {
      restore(turn, images);
      turn.undoes = commit.revision;
      const undoneSummaries = commit.events.filter(({ audience }) => !audience).map(({ summary }) => summary);
      turn.emit(
        CommandUndone,
        { undoneRevision: commit.revision, undoneSummaries, reason },
        undoneSummaries.length > 0 ? null : gmAnd(),
      );
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});

function restore(turn: Turn, { documents, entries }: BeforeImages): void {
  // One round trip for all of them.
  turn.state.source.documents(documents.map(({ id }) => id));
  for (const { characterId, account, change, reason } of entries.toReversed()) {
    turn.post(characterId, account, -change, `Undone: ${reason}`);
  }
  for (const { id, kind: kindName, before, replaced } of documents) {
    const kind = kindNamed(turn.game, kindName);
    // Only a reveal can have taken what the command left, and the choice that it replaced may be the very same.
    if (!before || (replaced && !turn.state.get(kind, id))) {
      turn.remove(kind, id);
      continue;
    }
    turn.put(kind, withoutPassedDeadline(kind, open(kind, before), turn.now));
  }
}
