import { Column } from 'typeorm';
import { DocumentRow, partOfCampaign } from '../../../platform/database/entities/document';
import { Encounters, type Encounter } from '../services/combat/encounter';

declare module '../../../platform/database/entities/campaign' {
  interface CampaignRow {
    encounters: EncounterRow[];
  }
}

/** A fight, with its sides and its round. Sealed declarations are documents of their own. */
@partOfCampaign('encounters', Encounters)
export class EncounterRow extends DocumentRow<Encounter> {
  @Column('text', { nullable: true })
  name!: string | null;

  @Column('integer', { nullable: true })
  round!: number;

  /** Null while it goes on. */
  @Column('text', { nullable: true })
  ending!: Encounter['ending'];
}
