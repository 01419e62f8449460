import { DocumentRow, partOfCampaign } from '../../../platform/database/entities/document';
import { Chases, type Chase } from '../services/combat/chase-document';

declare module '../../../platform/database/entities/campaign' {
  interface CampaignRow {
    chases: ChaseRow[];
  }
}

/** A chase, with its runners and pursuers. */
@partOfCampaign('chases', Chases)
export class ChaseRow extends DocumentRow<Chase> {}
