import type { Character, Sheet, Visibility } from './campaign/characters';
import type { Command } from './referee/command';
import { SecretRolls } from './dice/secret-rolls';
import type { Offer } from './forms/offer';
import type { Kind } from './state/documents';
import type { Picture } from './secrets/picture';
import type { Query } from './referee/query';
import { Requests } from './requests/documents';
import type { Requestable } from './requests/requestable';
import type { RefusalCode } from './rules/refusals';
import type { Rule } from './rules/rules';
import type { Scene } from './referee/scene';
import type { CampaignFile } from './saves/format';
import type { ConsistencyCheck } from './saves/consistency';
import { Seats } from './campaign/seats';
import { PostEdits, Strikes } from './story/corrections';
import { Episodes } from './story/episodes';
import { Notes } from './story/notes';
import type { GameClock } from './tallies/clock';
import { Tallies } from './tallies/tallies';
import type { Turn } from './referee/turn';
import type { UndoRules } from './undo/rules';
import type { Seen } from './secrets/veil';
import { isMask, type Mask, maskedSheet } from './secrets/visibility';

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

/** Something that a character might do, as a command that is ready to send. */
export interface Move {
  label: string;
  command: Command;
  input: object;
}

/** Part of a sheet as people read it. It is plain text, which each format escapes. */
export interface SheetSection {
  heading: string;
  lines: { label: string; value: string }[];
}

/** All that the kernel, and so the server, needs to know of a game. */
export interface Game<Doc extends Character = Character, GameSheet extends Sheet = Sheet> {
  /** Its value in the `Game` enum. */
  key: string;
  title: string;
  rules: readonly Rule[];
  refusals: readonly RefusalCode[];
  accounts: readonly string[];
  characters: Kind<Doc>;
  /** Its other kinds of document. */
  kinds: readonly Kind[];
  /** What an import must satisfy beyond its documents' shapes. */
  consistency?: readonly ConsistencyCheck[];
  commands: readonly Command[];
  queries: readonly Query[];
  /** How its commands read, and what each side may set, when they are asked for. */
  requests?: readonly Requestable[];
  sheet(picture: Picture, character: Seen<Doc>): GameSheet;
  outline(sheet: GameSheet): SheetSection[];
  waitingOn(picture: Picture): Wait[];
  /** What the viewer, who plays the character or is a GM, might have them do. The character may be retired. */
  characterActions?(picture: Picture, character: Seen<Doc>): Offer[];
  /** What the viewer might do that belongs to no one character. A GM's commands are dropped for a player. */
  campaignActions?: (picture: Picture) => Offer[];
  moves?(picture: Picture, character: Doc): Move[];
  /** For a game that makes its characters in phases: the one that is open, if any. */
  phaseUnderWay?(picture: Picture): number | undefined;
  /** Without one, no tally can fall due. */
  clock?: GameClock;
  /** Recasts what an older file kept in other documents than today's. One kind's own changes go in its `upgrades`. */
  upgradeFile?(file: CampaignFile): CampaignFile;
  /** Which later commands keep an earlier one from being undone. */
  undo?: UndoRules;
  /** Runs as a campaign is made, to store what it starts with. */
  founded?(turn: Turn): void;
  /** Runs once a character has a new player, to drop any sealed choice that the new one may not read. */
  reassigned?(turn: Turn, character: Doc): void;
  /** Refuses to mask or hide an NPC whom the table is watching, as in a fight. */
  checkConcealing?(scene: Scene, npc: Doc, visibility: Visibility): void;
  /** Refuses to bring a retired character back where the game has no place for them. */
  checkRestoring?(scene: Scene, character: Doc): void;
  /** Runs once a retired character is back. */
  restored?(turn: Turn, character: Doc): void;
}

export const kindsOf = (game: Game): Kind[] => [
  Seats,
  SecretRolls,
  game.characters,
  Notes,
  Tallies,
  Episodes,
  Strikes,
  PostEdits,
  Requests,
  ...game.kinds,
];

/** The sheet of a character as a picture gave them, or only its heading if they are masked. */
export const sheetOrMask = (game: Game, picture: Picture, seen: Seen<Character> | Mask): Sheet =>
  isMask(seen) ? maskedSheet(game.key, seen) : game.sheet(picture, seen);

export function kindNamed(game: Game, name: string): Kind {
  const kind = kindsOf(game).find((candidate) => candidate.name === name);
  if (!kind) throw new Error(`${game.title} has no documents of the kind ${name}.`);
  return kind;
}
