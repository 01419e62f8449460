import * as v from 'valibot';
import type { Command, Payload } from './command';
import type { Picture } from '../secrets/picture';
import { Notes } from '../story/notes';
import { digest } from '../dice/stream';

/** What is kept under an idempotency key. */
export interface Receipt {
  fingerprint: string;
  payload: Payload<object>;
}

/** Tells a repeat of a command from another command under the same key. */
export function fingerprintOf(command: Command, input: unknown, caption: string | null): string {
  return `${command.name}:${digest(JSON.stringify([chosenIn(command.input, input), caption]))}`;
}

/** A receipt from an earlier format may keep only the start of its fingerprint. */
export const repeats = (fingerprint: string, earlier: Receipt): boolean =>
  fingerprint.startsWith(earlier.fingerprint);

type Shape = v.GenericSchema & { wrapped?: Shape; item?: Shape; entries?: Record<string, Shape | undefined> };

/** An input's fields by name, without those at their defaults, so that a new optional field changes no fingerprint. */
function chosenIn(shape: Shape | undefined, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (shape?.wrapped) return chosenIn(shape.wrapped, value);
  if (Array.isArray(value)) return value.map((item) => chosenIn(shape?.item, item));
  const chosen = Object.entries(value).flatMap(([name, given]) => {
    const entry = shape?.entries?.[name];
    const atDefault = JSON.stringify(given) === JSON.stringify(entry && v.getDefault(entry));
    return atDefault ? [] : [[name, chosenIn(entry, given)] as const];
  });
  return Object.fromEntries(chosen.sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The first result again, less the words that have since been taken from its reader. */
export function replay<Result>({ payload }: Receipt, picture: Picture): Payload<Result> {
  const revision = payload.events[0]?.revision;
  const [commit] = revision ? picture.journal({ fromRevision: revision, limit: 1 }) : [];
  const events = payload.events.map(
    (first) =>
      commit?.events.find(
        ({ id, struck, summary }) => id === first.id && struck && summary !== first.summary,
      ) ?? first,
  );
  // A note's commands give the note itself too.
  const { note } = payload as { note?: { id: string } };
  const lostNote =
    note && events.some((event, index) => event !== payload.events[index]) && !picture.get(Notes, note.id);
  return { ...payload, events, ...(lostNote && { note: null }) } as Payload<Result>;
}
