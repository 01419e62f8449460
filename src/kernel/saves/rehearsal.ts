import type { StoredDocument } from '../state/documents';
import { actions } from '../queries/actions';
import { character } from '../queries/characters';
import { waitingOn } from '../queries/waiting';
import type { Query } from '../referee/query';
import { answer, expire } from '../referee/referee';
import { QueryRefused } from '../rules/refusals';
import { canPlay, type Seat, Seats } from '../campaign/seats';
import { State } from '../state/state';
import { Memory } from '../table/memory';
import type { World } from '../referee/turn';
import type { Game } from '../game';
import { refuseWithin } from './consistency';
import { FileRefused, type Path, refuseFile, walk } from './faults';
import { ofKind, type Opened } from './records';

/** A character's actions may name every other character, so trying them all would be quadratic. */
const CHARACTERS_WITH_ACTIONS_TRIED = 200;

/** Remembers the ids that it was last asked for in vain. */
export class MissTrackingMemory extends Memory {
  missed: string[] = [];

  override documents(ids: readonly string[]): (StoredDocument | undefined)[] {
    const found = super.documents(ids);
    if (found.includes(undefined)) this.missed = ids.filter((_, index) => !found[index]);
    return found;
  }
}

/** Only a game knows how its documents refer to each other, so this has it read them all, and refuses what it cannot. */
export function rehearse(
  world: World<Game> & { source: MissTrackingMemory },
  opened: Opened[],
  gm: Seat,
): void {
  const { game, source } = world;
  const attempt = (path: Path, read: () => unknown) => {
    source.missed = [];
    try {
      read();
    } catch (error) {
      if (error instanceof QueryRefused) return;
      if (error instanceof FileRefused) throw error;
      const { message } = error as Error;
      const missing = source.missed.find((id) => message.includes(id));
      for (const entry of missing === undefined ? [] : opened) {
        walk(entry.document, entry.path, (value, place) => {
          if (value === missing) refuseFile(place, 'names nothing in this campaign');
        });
      }
      refuseFile(path, `cannot be played as it stands: ${message.replace(/\.$/, '')}`);
    }
  };
  const ask = (path: Path, viewer: Seat, query: Query, args = {}) =>
    attempt(path, () => answer(world, viewer, query, args));

  const state = new State(source);
  for (const consistency of game.consistency ?? []) {
    for (const { document, path } of ofKind(opened, consistency.kind))
      attempt(path, () => consistency.check(document, state, refuseWithin(path)));
  }

  const players = ofKind(opened, Seats)
    .map(({ document }) => document)
    .filter(canPlay);
  const characters = ofKind(opened, game.characters);
  for (const { document, path } of characters) ask(path, gm, character, { id: document.id });
  for (const query of [waitingOn, ...game.queries]) ask(['documents'], gm, query);
  const inPlay = characters.filter(({ document }) => !document.retired);
  for (const { document, path } of inPlay.slice(-CHARACTERS_WITH_ACTIONS_TRIED)) {
    const player = players.find(({ id }) => id === document.ownerId) ?? gm;
    ask(path, player, actions, { characterId: document.id });
  }
  for (const { kind, document, path } of opened) {
    // A query that takes other arguments is refused at once.
    if (kind !== Seats) for (const query of game.queries) ask(path, gm, query, { id: document.id });
    const now = kind.deadline?.at(document);
    if (!now) continue;
    attempt(path, () => {
      const changes = expire({ ...world, now, dice: undefined }, { id: document.id, kind: kind.name });
      if (changes?.failure) throw changes.failure.error;
    });
  }
}
