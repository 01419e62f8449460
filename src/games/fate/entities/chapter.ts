import { Column, JoinColumn, ManyToOne } from 'typeorm';
import { DocumentRow, inSameCampaign, partOfCampaign } from '../../../platform/database/entities/document';
import { type Chapter, Chapters } from '../services/generation/chapters';
import { FateCharacterRow } from './character';

declare module '../../../platform/database/entities/campaign' {
  interface CampaignRow {
    chapters: ChapterRow[];
  }
}

/** What one phase of the generation brought one child. */
@partOfCampaign('chapters', Chapters)
export class ChapterRow extends DocumentRow<{ id: string; characterId: string; chapter: Chapter }> {
  @Column('text', { name: 'character_id', nullable: true })
  characterId!: string;

  @ManyToOne(() => FateCharacterRow, { createForeignKeyConstraints: false })
  @JoinColumn(inSameCampaign('character_id'))
  character!: FateCharacterRow;
}
