import type * as v from 'valibot';
import type { Character, Sheet } from './campaign/characters';
import type { Command } from './referee/command';
import { SecretRolls } from './dice/secret-rolls';
import type { Offer } from './forms/offer';
import type { Kind } from './state/documents';
import type { Picture } from './secrets/picture';
import type { Ruleset } from './referee/ruleset';
import type { CommandHooks } from './commands/hooks';
import { Requests } from './requests/documents';
import type { Requestable } from './requests/requestable';
import type { Refusal, RefusalCode, Warning } from './rules/refusals';
import type { Rule } from './rules/rules';
import type { CampaignFile } from './saves/format';
import type { ConsistencyCheck } from './saves/consistency';
import { Seats } from './campaign/seats';
import { PostEdits, Strikes } from './story/corrections';
import { Episodes } from './story/episodes';
import { Notes } from './story/notes';
import { Tallies } from './tallies/tallies';
import type { Turn } from './referee/turn';
import type { UndoHooks } from './undo/rules';
import type { Seen } from './secrets/veil';
import { isMask, type Mask, maskedSheet } from './secrets/visibility';

export type { SheetSection, Wait } from './referee/ruleset';

/** What a query may know besides the picture. */
export interface QueryContext {
  game: Game;
  /** As an ISO time. */
  now: string;
  /** What the viewer would be told of a command right now: a dry run. */
  judge: (command: Command, input: unknown) => { refusals: Refusal[]; warnings: Warning[] };
}

export interface Query<Given = unknown, Args = unknown, Result = unknown> {
  name: string;
  args: v.GenericSchema<Given, Args>;
  answer(args: Args, picture: Picture, context: QueryContext): Result;
}

/** All that the kernel, and so the server, needs to know of a game. */
export interface Game<Doc extends Character = Character, GameSheet extends Sheet = Sheet>
  extends CommandHooks<Doc, GameSheet>, Pick<UndoHooks, 'undo'> {
  rules: readonly Rule[];
  refusals: readonly RefusalCode[];
  /** What an import must satisfy beyond its documents' shapes. */
  consistency?: readonly ConsistencyCheck[];
  commands: readonly Command[];
  queries: readonly Query[];
  /** How its commands read, and what each side may set, when they are asked for. */
  requests?: readonly Requestable[];
  /** What the viewer, who plays the character or is a GM, might have them do. The character may be retired. */
  characterActions(picture: Picture, character: Seen<Doc>): Offer[];
  /** What the viewer might do that belongs to no one character. A GM's commands are dropped for a player. */
  campaignActions: (picture: Picture) => Offer[];
  /** Recasts what an older file kept in other documents than today's. One kind's own changes go in its `upgrades`. */
  upgradeFile?(file: CampaignFile): CampaignFile;
  /** Runs as a campaign is made, to store what it starts with. */
  founded?(turn: Turn): void;
}

export const kindsOf = (game: Ruleset): Kind[] => [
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
export const sheetOrMask = (game: Ruleset, picture: Picture, seen: Seen<Character> | Mask): Sheet =>
  isMask(seen) ? maskedSheet(game.key, seen) : game.sheet(picture, seen);

export function kindNamed(game: Ruleset, name: string): Kind {
  const kind = kindsOf(game).find((candidate) => candidate.name === name);
  if (!kind) throw new Error(`${game.title} has no documents of the kind ${name}.`);
  return kind;
}
