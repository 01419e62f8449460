import { type Commit, defineEvent, type GameEvent, type StoredEvent } from '../campaign/journal';
import { hookedGame } from '../commands/hooks';
import { rollsIn } from '../dice/rolls';
import { about, commandInput, id } from '../input/shapes';
import { viewCampaign } from '../queries/campaign';
import { defineCommand } from '../referee/command';
import type { Scene } from '../referee/scene';
import type { Turn } from '../referee/turn';
import { FORBIDDEN, INVALID_INPUT, NOT_FOUND } from '../rules/refusals';
import type { Viewer } from '../secrets/audiences';
import { holdsWords, STRUCK } from '../secrets/typed-words';
import { strikeId, Strikes } from './corrections';
import { EpisodeBegan } from './episode-commands';
import { Episodes } from './episodes';

export const EventStruck = defineEvent<{ struckEventId: string; struckRevision: number }>(
  'event.struck',
  () => 'Something said earlier is struck from the record.',
  { bookkeeping: true },
);

const field = 'eventId';

/** Whoever checks the dice needs these as they were written. */
const PART_OF_THE_PROOF = /^dice\.(entropy|seed)\./;

/** Looks up an event that the actor has heard of, as it is stored. */
export function findEvent(scene: Scene, eventId: string): { commit: Commit; event: StoredEvent } | undefined {
  const revision = scene.picture.revisionOf(eventId);
  const [commit] = revision ? scene.state.source.commits({ fromRevision: revision, limit: 1 }) : [];
  const event = commit?.events.find((candidate) => candidate.id === eventId);
  if (commit && event) return { commit, event };
  return scene.refuse(NOT_FOUND('There is no such event in this campaign.', { field }));
}

function strike(turn: Turn, commit: Commit, struckIds: string[], whole: boolean): void {
  const id = strikeId(commit.revision);
  const earlier = turn.state.get(Strikes, id);
  turn.put(Strikes, {
    id,
    struckIds: [...new Set([...(earlier?.struckIds ?? []), ...struckIds])],
    blankedIds: [...new Set([...(earlier?.blankedIds ?? []), ...(whole ? struckIds : [])])],
    ledger: earlier?.ledger === true || whole || commit.reason !== undefined,
    writerId: commit.actor?.id ?? null,
  });
}

/** An undo quotes what it took back, and an episode's title heads the log. */
function strikeCopies(turn: Turn, commit: Commit, event: StoredEvent): void {
  const { undoneAt, revision } = commit;
  const [undo] = undoneAt ? turn.state.source.commits({ fromRevision: undoneAt, limit: 1 }) : [];
  const quoting = undo?.events.filter(({ type }) => type === 'command.undone').map(({ id }) => id);
  if (undo && quoting) strike(turn, undo, quoting, true);
  if (event.type !== EpisodeBegan.type) return;
  const episode = turn.state.list(Episodes).find((begun) => begun.revision === revision);
  if (episode) turn.update(Episodes, episode.id, { title: STRUCK });
}

/** Whether an event, as the viewer reads it, is worth offering to strike. The command has the last word. */
export function mayStrike(event: GameEvent, viewer: Viewer): boolean {
  if (event.struck || event.type === EventStruck.type || PART_OF_THE_PROOF.test(event.type)) return false;
  if (viewer?.role === 'GM') return true;
  return event.actor?.id === viewer?.id && (event.caption !== null || 'text' in event);
}

export const eventStrike = defineCommand({
  name: 'eventStrike',
  by: 'PLAYER',
  // Or an Undo meant for the slip itself would publish its words again.
  permanent: true,
  input: commandInput('The event whose words are withdrawn.', {
    eventId: about(id, 'What to strike', "The event's id."),
  }),
  decide({ eventId }, scene) {
    const found = findEvent(scene, eventId);
    if (!found) return undefined;
    const { commit, event } = found;
    if (!scene.byGm && commit.actor?.id !== scene.actor.id) {
      return scene.refuse(FORBIDDEN('Only the GM, or whoever wrote the words, may strike them.', { field }));
    }
    const captioned = (commit.caption ?? commit.reason) !== undefined;
    // What follows from a player's roll is the table's, and may quote other players.
    const whole = scene.byGm
      ? holdsWords(event.data) || !captioned
      : holdsWords(event.data) && rollsIn(event.data).length === 0;
    const earlier = scene.state.get(Strikes, strikeId(commit.revision));
    if (earlier?.[whole ? 'blankedIds' : 'struckIds'].includes(eventId)) {
      scene.refuse(INVALID_INPUT('That has already been struck.', { field }));
    } else if (PART_OF_THE_PROOF.test(event.type) && whole) {
      scene.refuse(INVALID_INPUT('That is part of the proof of the dice, so it must stay.', { field }));
    } else if (!whole && !captioned) {
      scene.refuse(INVALID_INPUT('It holds no words of yours to strike. The GM can undo it.', { field }));
    }
    return (turn) => {
      strike(turn, commit, [eventId], whole);
      strikeCopies(turn, commit, event);
      if (whole) hookedGame(scene).struck?.(turn, event);
      turn.conceals();
      const pointer = { struckEventId: eventId, struckRevision: commit.revision };
      turn.emit(EventStruck, pointer, event.audience);
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});
