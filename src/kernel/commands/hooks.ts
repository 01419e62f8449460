import type { Character, Sheet, Visibility } from '../campaign/characters';
import type { StoredEvent } from '../campaign/journal';
import type { Ruleset } from '../referee/ruleset';
import type { Scene } from '../referee/scene';
import type { Turn } from '../referee/turn';

/** A game's say in the commands that all games share. */
export interface CommandHooks<
  Doc extends Character = Character,
  GameSheet extends Sheet = Sheet,
> extends Ruleset<Doc, GameSheet> {
  /** Runs once a character has a new player, to drop any sealed choice that the new one may not read. */
  reassigned?(turn: Turn, character: Doc): void;
  /** Refuses to mask or hide an NPC whom the table is watching, as in a fight. */
  checkConcealing?(scene: Scene, npc: Doc, visibility: Visibility): void;
  /** Refuses to bring a retired character back where the game has no place for them. */
  checkRestoring?(scene: Scene, character: Doc): void;
  /** Runs once a retired character is back. */
  restored?(turn: Turn, character: Doc): void;
  /** Runs once an event has lost its words, to take them out of any document that repeats them. */
  struck?(turn: Turn, event: StoredEvent): void;
}

export const hookedGame = ({ game }: Scene): CommandHooks => game;
