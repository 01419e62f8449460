import type { Audience } from '../secrets/audiences';
import type { Roll } from '../dice/rolls';
import type { Seat } from './seats';
import type { BeforeImages } from '../undo/images';

/** A kind of event. Its data is plain JSON that stands by itself, since it is also the webhook's payload. */
export interface EventKind<Data extends object = never> {
  type: string;
  summarize(data: Data): string;
  /** How it reads in a recap or a chat card: the outcome first, then a line for each character. */
  lines?(data: Data): string[];
  /** Marks an event that runs the table and is no part of the story, such as a plan being handed in. */
  bookkeeping?: true;
  /** For an event that tells the whole of something as it stands, such as a check: its id. A recap keeps the last telling. */
  tellsOf?(data: Data): string;
}

// Kept by type and not stored, so that it holds for the events of any age.
const bookkeeping = new Set<string>();

export const bookkeepingTypes = (): string[] => [...bookkeeping];

export const isBookkeeping = (type: string): boolean => bookkeeping.has(type);

const subjects = new Map<string, (data: never) => string>();

export const subjectOf = (event: GameEvent): string | undefined => subjects.get(event.type)?.(event as never);

export function defineEvent<Data extends object>(
  type: string,
  summarize: (data: Data) => string,
  reading: Pick<EventKind<Data>, 'lines' | 'bookkeeping' | 'tellsOf'> = {},
): EventKind<Data> {
  if (reading.bookkeeping) bookkeeping.add(type);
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
}

export interface Actors {
  /** Null when the server acted. */
  actor: Seat | null;
  /** The absent player whom a GM acted for. */
  onBehalfOf: Seat | null;
  /** The integration that sent the command in the actor's name. */
  via: Seat | null;
}

/** What a command was for, in its caller's words. */
export interface Caption {
  text: string;
  /** Null when public. */
  audience: Audience | null;
}

/** One line of the journal: a command that was carried out. */
export interface Commit extends Actors {
  revision: number;
  command: string;
  occurredAt: string;
  caption?: Caption | undefined;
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
  lines: string[];
  bookkeeping: boolean;
  undone: boolean;
  secret: boolean;
  rolls: Roll[];
}
