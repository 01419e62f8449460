import type { Ruleset } from '../referee/ruleset';
import { type StoredEvent } from '../campaign/journal';
import { type Turn } from '../referee/turn';
import type { Document, Kind } from '../state/documents';
import type { State } from '../state/state';
import type { BeforeImage } from './images';
import type { Part } from './parts';

/** What an undo would do to one document. */
export interface Reversal<Doc extends Document = Document> {
  kind: Kind<Doc>;
  id: string;
  /** Each is absent where there is no such document. */
  current: Doc | undefined;
  restored: Doc | undefined;
  /** Null if the command made or removed the whole document. */
  parts: Part[] | null;
}

export const isOf = <Doc extends Document>(kind: Kind<Doc>, reversal: Reversal): reversal is Reversal<Doc> =>
  reversal.kind === (kind as Kind);

/** Whether it puts back any of these fields. */
export const restores = ({ parts }: Reversal, ...fields: string[]): boolean =>
  parts?.some(({ field }) => fields.includes(field)) ?? true;

/**
 * What only a game knows of how its commands depend on each other. The kernel itself blocks an undo when a
 * later command changed the same part, named what would be removed, or spent what would be taken back.
 */
export interface UndoRules {
  /** What stands for a document until it is first stored, so that storing it counts as a change of its parts. */
  blank(kind: Kind, id: string): Document | undefined;
  /** Leaves out what later commands have made needless to put back. */
  stillNeeded?(images: BeforeImage[], state: State): BeforeImage[];
  /**
   * The paths at which a later command would have relied on what is reversed. Undefined stands for any change
   * to the same document. It must not depend on what a sealed choice says, since the GM learns the outcome.
   */
  reliedOnAt(reversal: Reversal, restored: State): string[] | undefined;
  /** Runs after an undo with `keepDeclarations`, to seal again the choices that the command's events revealed. */
  keepDeclarations?(turn: Turn, events: readonly StoredEvent[], gmSeatId: string): void;
  /** Whether a character can have this balance, which no command gave them: others have moved it in between. */
  canHold?(character: Document, account: string): boolean;
}

export interface UndoHooks extends Ruleset {
  /** Which later commands keep an earlier one from being undone. */
  undo?: UndoRules;
}
