import { ChildEntity } from 'typeorm';
import { DocumentRow } from '../../../platform/database/entities/document';
import { Generations, type Generation } from '../services/generation/documents';

/** The family's generation: the phase and stage that it has reached. Sealed plans are documents of their own. */
@ChildEntity(Generations.name)
export class GenerationRow extends DocumentRow<Generation> {}
