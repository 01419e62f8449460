import type { Audience } from '../secrets/audiences';
import type { Roll } from '../dice/rolls';
import type { Seat } from './roles';
import type { BeforeImages } from '../undo/before-images';

/** A kind of event. Its data is plain JSON that stands by itself, since it is also the webhook's payload. */
export interface EventKind<Data extends object = never> {
  type: string;
  summarize(data: Data): string;
  /** How it reads in a recap or a chat card: the outcome first, then a line for each character. */
  lines?(data: Data): string[];
  /** Marks an event that runs the table and is no part of the story, such as a plan being handed in. */
  bookkeeping?: true | ((data: Data) => boolean);
  /** For an event that tells the whole of something as it stands, such as a check: its id. A recap keeps the last telling. */
  tellsOf?(data: Data): string;
}

// Kept by type and not stored, so that it holds for the events of any age.
const bookkeeping = new Map<string, true | ((data: never) => boolean)>();

/** The types whose every event is bookkeeping. */
export const bookkeepingTypes = (): string[] =>
  [...bookkeeping].flatMap(([type, always]) => (always === true ? type : []));

export function isBookkeeping(type: string, data: object): boolean {
  const rule = bookkeeping.get(type);
  return rule === true || (rule?.(data as never) ?? false);
}

const subjects = new Map<string, (data: never) => string>();

export const subjectOf = (event: GameEvent): string | undefined => subjects.get(event.type)?.(event as never);

export function defineEvent<Data extends object>(
  type: string,
  summarize: (data: Data) => string,
  reading: Pick<EventKind<Data>, 'lines' | 'bookkeeping' | 'tellsOf'> = {},
): EventKind<Data> {
  if (reading.bookkeeping) bookkeeping.set(type, reading.bookkeeping);
  if (reading.tellsOf) subjects.set(type, reading.tellsOf);
  return { type, summarize, ...reading };
}

export type DataOf<Kind> = Kind extends EventKind<infer Data> ? Data : never;

export interface StoredEvent {
  id: string;
  type: string;
  summary: string;
  /** Absent when the summary is the only line. */
  lines?: string[] | undefined;
  /** Null when public. */
  audience: Audience | null;
  data: object;
  /** These two are never stored. A picture sets them. */
  struck?: true;
  /** The viewer still reads words that some of its audience no longer may. */
  sinceSecret?: true;
}

export interface Actors {
  /** Null when the server acted. */
  actor: Seat | null;
  /** The absent player whom a GM acted for. */
  onBehalfOf: Seat | null;
  /** The integration that sent the command in the actor's name. */
  via: Seat | null;
}

/** Words that were typed with a command, and who may read them. */
export interface Words {
  text: string;
  /** Null when public. */
  audience: Audience | null;
}

/** One line of the journal: a command that was carried out. */
export interface Commit extends Actors {
  revision: number;
  command: string;
  occurredAt: string;
  /** What it was for, for the story. */
  caption?: Words | undefined;
  /** Why it was given, for the books. */
  reason?: Words | undefined;
  events: StoredEvent[];
  /** Null unless the command can be undone. */
  beforeImages: BeforeImages | null;
  /** The revision that undid it. */
  undoneAt: number | null;
}

/** The fields of every event as callers see it; its own data stands beside them. */
export interface GameEvent extends Actors {
  id: string;
  type: string;
  cursor: string;
  revision: number;
  occurredAt: string;
  summary: string;
  caption: string | null;
  captionSecret: boolean;
  reason: string | null;
  lines: string[];
  bookkeeping: boolean;
  undone: boolean;
  struck: boolean;
  secret: boolean;
  rolls: Roll[];
}
