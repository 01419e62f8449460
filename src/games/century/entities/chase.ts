import { ChildEntity } from 'typeorm';
import { DocumentRow } from '../../../platform/database/entities/document';
import { Chases, type Chase } from '../services/combat/chase-document';

/** A chase, with its runners and pursuers. */
@ChildEntity(Chases.name)
export class ChaseRow extends DocumentRow<Chase> {}
