import { type Audience, gmAnd } from '../secrets/audiences';
import { balanceOf } from '../campaign/characters';
import { defineCommand } from '../referee/command';
import { withoutPassedDeadline } from '../state/documents';
import { type Commit, defineEvent, type GameEvent } from '../campaign/journal';
import type { LedgerEntry } from '../campaign/ledger';
import { ended } from '../text/phrases';
import { eventsOf } from '../secrets/picture';
import { viewCampaign } from '../queries/campaign';
import { COMMON_REFUSALS, type Refusal } from '../rules/refusals';
import type { Scene } from '../referee/scene';
import { int, maybe, record, text } from '../input/shapes';
import type { Turn } from '../referee/turn';
import { MOST_BLOCKERS_NAMED, type Obstacle, planUndo } from '../undo/plan';
import type { Reversal } from '../undo/rules';
import { CharacterRevealed } from './visibility';

const LONGEST_QUOTATION = 160;

export const CommandUndone = defineEvent<{
  undoneRevision: number;
  undoneSummaries: string[];
  reason: string;
}>(
  'command.undone',
  ({ undoneRevision, undoneSummaries, reason }) => {
    const takenBack = ended(`The GM takes back revision ${undoneRevision}: ${reason}`);
    return undoneSummaries.length === 0 ? takenBack : `${takenBack} Undone: ${undoneSummaries.join(' ')}`;
  },
  { bookkeeping: true },
);

export const commandUndo = defineCommand({
  name: 'commandUndo',
  by: 'GM',
  permanent: true,
  input: record({ reason: text, revision: maybe(int(1)) }),
  decide({ reason, revision }, scene) {
    const range = revision === null ? {} : { after: revision - 1, before: revision + 1 };
    const [commit] = scene.state.source.undoable({ ...range, newestFirst: true, limit: 1 });
    const images = commit?.beforeImages;
    if (!images) return scene.refuse(nothingToUndo(scene, revision));
    const plan = planUndo(scene, commit, images);
    if (!Array.isArray(plan)) return scene.refuse(blocked(scene, commit.revision, plan));
    return (turn) => {
      restore(turn, plan, images.entries);
      turn.undoes = commit.revision;
      const { audience, undoneSummaries } = whoKnewOf(commit);
      turn.emit(CommandUndone, { undoneRevision: commit.revision, undoneSummaries, reason }, audience);
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});

function nothingToUndo(scene: Scene, revision: number | null): Refusal {
  const { NOTHING_TO_UNDO } = COMMON_REFUSALS;
  if (revision === null) return NOTHING_TO_UNDO('No game command is left to take back.');
  const because = (why: string) => NOTHING_TO_UNDO(`Revision ${revision} ${why}.`, { field: 'revision' });
  if (revision > scene.head.revision)
    return because(`has not happened: the campaign is at ${scene.head.revision}`);
  const undoneAt = scene.state.source.commits({ fromRevision: revision, limit: 1 })[0]?.undoneAt;
  return because(
    undoneAt
      ? `was already taken back, at revision ${undoneAt}`
      : 'cannot be taken back: undo does not reach seats, settings, webhooks, the dice seed, another undo, or what came before an import',
  );
}

/** The round that a declaration completed, say, or the fight that revealed a villain. */
const mainEventOf = (events: GameEvent[]) =>
  events.find(({ bookkeeping, type }) => !bookkeeping && type !== CharacterRevealed.type) ?? events[0];

/** Each command in the way is named by what the GM was told of it, so a sealed choice stays sealed. */
function blocked({ actor }: Scene, revision: number, { commits, reason }: Obstacle): Refusal {
  const named = commits.slice(0, MOST_BLOCKERS_NAMED).map((commit) => {
    const told = Array.from(mainEventOf(eventsOf(commit, actor))?.summary ?? 'A secret command.');
    const quotation = told.length > LONGEST_QUOTATION ? [...told.slice(0, LONGEST_QUOTATION), '…'] : told;
    return `Revision ${commit.revision} depends on it: ${ended(quotation.join(''))}`;
  });
  const more = commits.length > named.length ? ['So do others before these.'] : [];
  const message = [
    `Revision ${revision} cannot be taken back.`,
    ...(reason ? [reason] : []),
    ...named,
    ...more,
  ];
  return COMMON_REFUSALS.UNDO_BLOCKED(message.join(' '), { field: 'revision' });
}

/** An undo is told to those who heard of the command, and repeats only what all of them heard. */
function whoKnewOf({ events }: Commit): { audience: Audience | null; undoneSummaries: string[] } {
  const open = events.filter(({ audience }) => !audience);
  if (open.length > 0) return { audience: null, undoneSummaries: open.map(({ summary }) => summary) };
  const knowing = gmAnd(...events.flatMap(({ audience }) => audience?.seatIds ?? []));
  const shared = events.filter(
    ({ audience }) => audience?.gm && knowing.seatIds.every((id) => audience.seatIds.includes(id)),
  );
  return { audience: knowing, undoneSummaries: shared.map(({ summary }) => summary) };
}

function restore(turn: Turn, reversals: Reversal[], entries: LedgerEntry[]): void {
  for (const { characterId, account, change, reason } of inSafeOrder(turn, entries)) {
    turn.post(characterId, account, -change, `Undone: ${reason}`);
  }
  for (const { kind, id, restored } of reversals) {
    if (restored) turn.put(kind, withoutPassedDeadline(kind, restored, turn.now));
    else turn.remove(kind, id);
  }
}

/** Newest first. Where a balance has moved since, what gives back goes first, so that it never dips below nothing on the way. */
function inSafeOrder(turn: Turn, entries: LedgerEntry[]): LedgerEntry[] {
  const left = new Map(entries.map((entry) => [`${entry.characterId} ${entry.account}`, entry]));
  const unmoved = [...left.values()].every(
    ({ characterId, account, balance }) =>
      balanceOf(turn.state.require(turn.game.characters, characterId), account) === balance,
  );
  return unmoved
    ? entries.toReversed()
    : entries.toSorted((a, b) => Math.sign(a.change) - Math.sign(b.change));
}
