import type { Command, Payload } from './command';
import { digest } from '../dice/stream';
import type { GameEvent } from '../campaign/journal';

/** What is kept under an idempotency key. */
export interface Receipt {
  fingerprint: string;
  payload: Payload<object>;
}

/** Tells a repeat of a command from another command under the same key. */
export function fingerprintOf(command: Command, input: unknown, caption: string | null): string {
  return digest(JSON.stringify([command.name, input, caption]));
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
