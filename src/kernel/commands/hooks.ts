import type { Character, Sheet, Visibility } from '../campaign/characters';
import type { Ruleset } from '../referee/ruleset';
import type { Scene } from '../referee/scene';
import type { Turn } from '../referee/turn';

/** A game's say in the commands that every game's characters share. */
export interface CharacterHooks<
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
}

export const hookedGame = ({ game }: Scene): CharacterHooks => game;
