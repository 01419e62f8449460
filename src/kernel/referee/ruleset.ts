import type { Character, Sheet } from '../campaign/characters';
import type { Picture } from '../secrets/picture';
import type { Seen } from '../secrets/veil';
import type { Kind } from '../state/documents';
import type { GameClock } from '../tallies/clock';

/** Something that the table is waiting for. */
export interface Wait {
  /** Null when any GM can answer. */
  seatId: string | null;
  characterId: string | null;
  /** The fight, check or other thing that waits. Only actions with this `subjectId` end the wait. */
  subjectId?: string;
  mutation: string;
  /** The actions that end it. By default, those that send `mutation`. */
  actionNames?: readonly string[];
  summary: string;
  /** When the server stops waiting, if it does. */
  deadline?: string | null;
}

/** Part of a sheet as people read it. It is plain text, which each format escapes. */
export interface SheetSection {
  heading: string;
  lines: { label: string; value: string }[];
}

/**
 * What a scene or a turn knows of its game: its records, and how they read. What a game does on a scene or a turn
 * is in `Game`, and each part of the kernel that calls on it declares its own hooks.
 */
export interface Ruleset<Doc extends Character = Character, GameSheet extends Sheet = Sheet> {
  /** Its value in the `Game` enum. */
  key: string;
  title: string;
  accounts: readonly string[];
  characters: Kind<Doc>;
  /** Its other kinds of document. */
  kinds: readonly Kind[];
  sheet(picture: Picture, character: Seen<Doc>): GameSheet;
  outline(sheet: GameSheet): SheetSection[];
  waitingOn(picture: Picture): Wait[];
  /** For a game that makes its characters in phases: the one that is open, if any. */
  phaseUnderWay?(picture: Picture): number | undefined;
  /** Without one, no tally can fall due. */
  clock?: GameClock;
}
