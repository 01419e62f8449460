import { ChildEntity } from 'typeorm';
import { DocumentRow } from '../../../platform/database/entities/document';
import { Encounters, type Encounter } from '../services/combat/encounter';

/** A fight, with its sides and its round. Sealed declarations are documents of their own. */
@ChildEntity(Encounters.name)
export class EncounterRow extends DocumentRow<Encounter> {}
