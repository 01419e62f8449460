import { type Roll, rollsIn } from '../dice/rolls';
import type { Commit, StoredEvent } from '../campaign/journal';
import { isObject, walk } from './faults';
import type { CampaignFile, FiledCommit, FiledEvent } from './format';

// An event lists its rolls in the order of its data's keys, which an editor may change. So a file notes that order.

/** Each roll in an event's data, with its dotted path. */
export function placedRolls(data: object): { place: string; roll: Roll }[] {
  const rolls = new Set<unknown>(rollsIn(data));
  const placed: { place: string; roll: Roll }[] = [];
  if (rolls.size === 0) return placed;
  walk(data, [], (value, path) => {
    if (rolls.has(value)) placed.push({ place: path.join('.'), roll: value as Roll });
  });
  return placed;
}

function fileEvent({ id, type, summary, lines, audience, data }: StoredEvent): FiledEvent {
  const rollOrder = rollsIn(data).length > 1 ? placedRolls(data).map(({ place }) => place) : undefined;
  return { id, type, summary, lines, audience, data, rollOrder };
}

export function fileCommit(commit: Omit<Commit, 'command' | 'beforeImages'>, command?: string): FiledCommit {
  const { revision, occurredAt, actor, onBehalfOf, via, undoneAt, caption, reason } = commit;
  const events = commit.events.map(fileEvent);
  return { revision, command, occurredAt, actor, onBehalfOf, via, undoneAt, caption, reason, events };
}

/** Moves the last key on the path to the end of its object, and so on upwards. */
function putLast(holder: unknown, [key, ...rest]: string[]): void {
  if (key === undefined || !isObject(holder) || !Object.hasOwn(holder, key) || key === '__proto__') return;
  const value = holder[key];
  if (!Array.isArray(holder)) {
    Reflect.deleteProperty(holder, key);
    holder[key] = value;
  }
  putLast(value, rest);
}

function restoreEvent({ rollOrder, ...event }: FiledEvent): StoredEvent {
  if (
    rollOrder &&
    rollOrder.join() !==
      placedRolls(event.data)
        .map(({ place }) => place)
        .join()
  ) {
    for (const place of rollOrder) putLast(event.data, place.split('.'));
  }
  return event;
}

/** The file's journal, with nothing in it that can be undone. A revision that it hides becomes an empty commit. */
export function restoreJournal({ journal }: CampaignFile): Commit[] {
  const hidden = {
    occurredAt: new Date(0).toISOString(),
    actor: null,
    onBehalfOf: null,
    via: null,
    undoneAt: null,
  };
  return journal.map((filed, index) => ({
    ...(filed ?? hidden),
    revision: index + 1,
    command: filed?.command ?? 'imported',
    events: filed?.events.map(restoreEvent) ?? [],
    beforeImages: null,
  }));
}
