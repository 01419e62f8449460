import { type Audience, gmAnd } from '../secrets/audiences';
import { balanceOf } from '../campaign/characters';
import { defineCommand } from '../referee/command';
import { withoutPassedDeadline } from '../state/documents';
import { type Commit, type DataOf, defineEvent, type GameEvent, type StoredEvent } from '../campaign/journal';
import type { LedgerEntry } from '../campaign/ledger';
import { readEach } from '../state/source';
import { inHindsight, isAllWords } from '../secrets/hindsight';
import { STRUCK } from '../secrets/typed-words';
import { strikeId, Strikes } from '../story/corrections';
import { Notes } from '../story/notes';
import { NarrationEdited } from '../story/posts';
import { eventsOf } from '../secrets/picture';
import { viewCampaign } from '../queries/campaign';
import { COMMON_REFUSALS, type Refusal } from '../rules/refusals';
import type { Scene } from '../referee/scene';
import { about, commandInput, flag, int, maybe, text } from '../input/shapes';
import type { Turn } from '../referee/turn';
import { MOST_BLOCKERS_NAMED, type Obstacle, planUndo } from '../undo/plan';
import { isOf, type Reversal, type UndoHooks } from '../undo/rules';
import { CharacterRevealed } from './visibility';

const LONGEST_QUOTATION = 160;

export const CommandUndone = defineEvent<{ undoneRevision: number; undoneSummaries: string[] }>(
  'command.undone',
  ({ undoneSummaries }) =>
    undoneSummaries.length === 0
      ? 'The GM takes something back.'
      : `The GM takes this back: ${undoneSummaries.join(' ')}`,
  { bookkeeping: true },
);

export const commandUndo = defineCommand({
  name: 'commandUndo',
  by: 'GM',
  permanent: true,
  input: commandInput('Which command is taken back, and why.', {
    reason: about(text, 'Why', 'For the GM, and the players of the characters that the undo changes.', {
      seenBy: 'The GM, and the players of the characters that it changes',
    }),
    revision: about(
      maybe(int(1)),
      'What to take back',
      "The command's revision. By default, the latest game command still standing.",
    ),
    keepDeclarations: about(
      flag(),
      'Keep the declarations',
      'If it resolved a round of a fight, seals each declaration again, so that the GM can replay the round.',
      { hint: 'For a round of a fight: everyone keeps their move, and you play the round again.' },
    ),
  }),
  decide({ revision, keepDeclarations }, scene) {
    const range = revision === null ? {} : { after: revision - 1, before: revision + 1 };
    const [commit] = scene.state.source.undoable({ ...range, newestFirst: true, limit: 1 });
    const images = commit?.beforeImages;
    if (!images) return scene.refuse(nothingToUndo(scene, revision));
    const game: UndoHooks = scene.game;
    const plan = planUndo(scene, commit, images);
    if (!Array.isArray(plan)) return scene.refuse(blocked(scene, commit, plan));
    return (turn) => {
      const strike = turn.state.get(Strikes, strikeId(commit.revision));
      restore(
        turn,
        plan,
        strike?.ledger ? images.entries.map((entry) => ({ ...entry, reason: STRUCK })) : images.entries,
      );
      turn.undoes = commit.revision;
      const { audience, heard } = whoKnewOf(commit);
      // Words that are being withdrawn are not said again.
      const quoted = heard.filter((event) => !isAllWords(event) && !strike?.blankedIds.includes(event.id));
      if (commit.events.some((event) => isAllWords(event) || event.type === CharacterRevealed.type))
        turn.conceals();
      const undoneSummaries = quoted.map(({ summary }) => summary);
      turn.emit(CommandUndone, { undoneRevision: commit.revision, undoneSummaries }, audience);
      for (const { type, data, audience: hearers } of commit.events) {
        // The post reads as it did before, which is news to whoever shows it.
        if (type === NarrationEdited.type)
          turn.emit(NarrationEdited, data as DataOf<typeof NarrationEdited>, hearers);
      }
      if (keepDeclarations) game.undo?.keepDeclarations?.(turn, commit.events, scene.actor.id);
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});

function nothingToUndo(scene: Scene, revision: number | null): Refusal {
  const { NOTHING_TO_UNDO } = COMMON_REFUSALS;
  if (revision === null) return NOTHING_TO_UNDO('No game command is left to take back.');
  const because = (why: string) => NOTHING_TO_UNDO(why, { field: 'revision' });
  const [commit] = scene.state.source.commits({ fromRevision: revision, limit: 1 });
  if (!commit) return because('That has not happened yet.');
  return because(
    commit.undoneAt
      ? `${nameOf(scene, commit)} has already been taken back.`
      : `${nameOf(scene, commit)} cannot be taken back. Undo does not reach seats, settings, webhooks, the dice seed, a strike, another undo, or what came before an import.`,
  );
}

/** The round that a declaration completed, say, or the fight that revealed a villain. */
const mainEventOf = (events: GameEvent[]) =>
  events.find(({ bookkeeping, type }) => !bookkeeping && type !== CharacterRevealed.type) ?? events[0];

/** A command is named by what the GM was told of it, so a sealed choice stays sealed. */
function nameOf({ actor, state }: Scene, commit: Commit): string {
  const events = inHindsight(state.source, actor, [commit]).flatMap((read) => eventsOf(read, actor));
  const told = Array.from(mainEventOf(events)?.summary.replace(/\.$/, '') ?? '');
  if (told.length === 0) return 'A sealed choice';
  return `“${told.slice(0, LONGEST_QUOTATION).join('')}${told.length > LONGEST_QUOTATION ? '…' : ''}”`;
}

function blocked(scene: Scene, commit: Commit, { commits, reason }: Obstacle): Refusal {
  const [own, ...named] = readEach([commit, ...commits.slice(0, MOST_BLOCKERS_NAMED)], (each) =>
    nameOf(scene, each),
  );
  const more = commits.length > named.length ? ['and others before these'] : [];
  const message = [
    `${own ?? ''} cannot be taken back.`,
    ...(reason ? [reason] : []),
    ...(named.length > 0 ? [`First undo what depends on it: ${[...named, ...more].join('; ')}.`] : []),
  ];
  return COMMON_REFUSALS.UNDO_BLOCKED(message.join(' '), { field: 'revision' });
}

/** An undo is told to those who heard of the command, and repeats only what all of them heard. */
function whoKnewOf({ events }: Commit): { audience: Audience | null; heard: StoredEvent[] } {
  const open = events.filter(({ audience }) => !audience);
  if (open.length > 0) return { audience: null, heard: open };
  const knowing = gmAnd(...events.flatMap(({ audience }) => audience?.seatIds ?? []));
  const heard = events.filter(
    ({ audience }) => audience?.gm && knowing.seatIds.every((id) => audience.seatIds.includes(id)),
  );
  return { audience: knowing, heard };
}

function restore(turn: Turn, reversals: Reversal[], entries: LedgerEntry[]): void {
  for (const { characterId, account, change, reason } of inSafeOrder(turn, entries)) {
    turn.post(characterId, account, -change, `Undone: ${reason}`);
  }
  for (const reversal of reversals) {
    const { kind, id, restored } = reversal;
    if (isOf(Notes, reversal) && reversal.current && reversal.restored) {
      // A version never comes round again, or an edit of the undone text would pass for a fresh one.
      turn.put(Notes, { ...reversal.restored, version: reversal.current.version + 1 });
    } else if (restored) turn.put(kind, withoutPassedDeadline(kind, restored, turn.now));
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
