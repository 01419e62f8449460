import { ChildEntity } from 'typeorm';
import { DocumentRow } from '../../../platform/database/entities/document';
import { Characters, type CenturyCharacter } from '../services/character';

/** A sheet. The `CenturyCharacter` type shows it, and its money moves by `LedgerEntryRow`. */
@ChildEntity(Characters.name)
export class CenturyCharacterRow extends DocumentRow<CenturyCharacter> {}
