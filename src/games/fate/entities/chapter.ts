import { ChildEntity } from 'typeorm';
import { DocumentRow } from '../../../platform/database/entities/document';
import { type Chapter, Chapters } from '../services/generation/chapters';

/** What one phase of the generation brought one child. */
@ChildEntity(Chapters.name)
export class ChapterRow extends DocumentRow<{ id: string; characterId: string; chapter: Chapter }> {}
