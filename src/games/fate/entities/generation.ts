import { Column } from 'typeorm';
import { DocumentRow, partOfCampaign } from '../../../platform/database/entities/document';
import { Generations, type Generation } from '../services/generation/documents';

declare module '../../../platform/database/entities/campaign' {
  interface CampaignRow {
    generations: GenerationRow[];
  }
}

/** The family's generation: the phase and stage that it has reached. Sealed plans are documents of their own. */
@partOfCampaign('generations', Generations)
export class GenerationRow extends DocumentRow<Generation> {
  @Column('integer', { nullable: true })
  phase!: number;

  @Column('text', { nullable: true })
  stage!: Generation['stage'];
}
