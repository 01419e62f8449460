import type { Document, Kind } from '../../../../kernel/state/documents';
import { checkOnImport, type Refuse } from '../../../../kernel/saves/consistency';
import type { Path } from '../../../../kernel/saves/faults';

/** Far past anything that play reaches, and small enough that sums of such numbers stay whole numbers of 32 bits. */
const LARGEST = 1_000_000;

export function checkSize(refuse: Refuse, field: Path, value: number | null, largest = LARGEST): void {
  if (Math.abs(value ?? 0) > largest) refuse(field, `must be no further than ${largest} from 0`);
}

export function checkDistinct(refuse: Refuse, field: Path, ids: readonly string[]): void {
  const index = ids.findIndex((id, place) => ids.indexOf(id) < place);
  if (index >= 0) refuse([...field, index], 'names a character a second time');
}

/** For a kind that is found by its character's id: one kept under another id could never be cleared. */
export const keptByCharacter = (kind: Kind<Document & { characterId: string }>) =>
  checkOnImport(kind, ({ id, characterId }, _, refuse) => {
    const expected = `${kind.name.replace('fate.', '')}:${characterId}`;
    if (id !== expected) refuse(['id'], `must be ${expected}`);
  });
