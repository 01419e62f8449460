import * as v from 'valibot';
import type { Command, Payload } from './command';
import { digest } from '../dice/stream';
import type { GameEvent } from '../campaign/journal';
import { isAdded } from '../input/shapes';

/** What is kept under an idempotency key. */
export interface Receipt {
  fingerprint: string;
  payload: Payload<object>;
}

/** Tells a repeat of a command from another command under the same key. */
export function fingerprintOf(command: Command, input: unknown, caption: string | null): string {
  const parts = [command.name, withoutUnusedAdditions(command.input, input)];
  return digest(JSON.stringify(caption === null ? parts : [...parts, caption]));
}

type Container = v.GenericSchema & {
  wrapped?: Container;
  item?: Container;
  entries?: Record<string, Container | undefined>;
};

/** The input as it was parsed before its `added` fields existed, unless one of them is in use. */
function withoutUnusedAdditions(shape: Container | undefined, value: unknown): unknown {
  if (!shape || typeof value !== 'object' || value === null) return value;
  const { wrapped, item, entries } = shape;
  if (wrapped) return withoutUnusedAdditions(wrapped, value);
  if (Array.isArray(value)) return value.map((each) => withoutUnusedAdditions(item, each));
  if (!entries) return value;
  const kept = Object.entries(value).flatMap(([key, given]) => {
    const entry = entries[key];
    const unused =
      entry && isAdded(entry) && JSON.stringify(given) === JSON.stringify(v.parse(entry, undefined));
    return unused ? [] : [[key, withoutUnusedAdditions(entry, given)] as const];
  });
  return Object.fromEntries(kept);
}

type Later = 'caption' | 'captionSecret' | 'lines' | 'bookkeeping';

/** The first result again. A receipt in format 1 lacks the fields that are filled in here. */
export function replay<Result>({ payload }: Receipt): Payload<Result> {
  const stored: Omit<Payload<object>, 'warnings' | 'events'> & { events: Omit<GameEvent, Later>[] } = payload;
  const events = stored.events.map((event) => ({
    caption: null,
    captionSecret: false,
    lines: [event.summary],
    bookkeeping: false,
    ...event,
  }));
  return { warnings: [], ...stored, events } as Payload<never>;
}
