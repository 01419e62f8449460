import type { Document, Kind } from '../state/documents';
import type { State } from '../state/state';
import { type Path, refuseFile } from './faults';

/** Refuses the import. `field` leads to the value within the document, and `fault` continues a sentence that starts with it. */
export type Refuse = (field: Path, fault: string) => never;

/** Something that a game's rules rely on and a shape cannot say. It must hold after any legal play, in any release. */
export interface ConsistencyCheck<Doc extends Document = Document> {
  kind: Kind<Doc>;
  check(document: Doc, state: State, refuse: Refuse): void;
}

export const checkOnImport = <Doc extends Document>(
  kind: Kind<Doc>,
  check: ConsistencyCheck<Doc>['check'],
): ConsistencyCheck => ({ kind, check });

export const refuseWithin =
  (path: Path): Refuse =>
  (field, fault) =>
    refuseFile([...path, ...field], fault);
