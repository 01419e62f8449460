import { ChildEntity } from 'typeorm';
import { DocumentRow } from '../../../platform/database/entities/document';
import { Characters, type FateCharacter } from '../services/character';

/** A sheet. The `FateCharacter` type shows it, and its points move by `LedgerEntryRow`. */
@ChildEntity(Characters.name)
export class FateCharacterRow extends DocumentRow<FateCharacter> {}
