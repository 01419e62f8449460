import type { LedgerEntry } from '../campaign/ledger';
import type { StoredDocument } from '../state/stored';
import type { Part } from './parts';

/** Of a document that a command made, when `before` is null, or removed. */
export interface WholeImage {
  id: string;
  kind: string;
  before: StoredDocument | null;
  /** Format 1 kept a document whole even if the command only changed it, and marked it so. */
  replaced?: true | undefined;
}

/** Of a document that a command changed: only the parts that it changed. */
export interface PartImage {
  id: string;
  kind: string;
  format: number;
  parts: Part[];
}

export type BeforeImage = WholeImage | PartImage;

/** What it takes to undo a command. */
export interface BeforeImages {
  documents: BeforeImage[];
  entries: LedgerEntry[];
  /** Paths for the ids that its changes name. */
  mentions?: string[] | undefined;
}
