import { CharacterRow } from '../../../platform/database/entities/character';
import { partOfCampaign } from '../../../platform/database/entities/document';
import { Characters, type CenturyCharacter } from '../services/character';

declare module '../../../platform/database/entities/campaign' {
  interface CampaignRow {
    centuryCharacters: CenturyCharacterRow[];
  }
}

/** A sheet. Its money moves by its `ledgerEntries`. */
@partOfCampaign('centuryCharacters', Characters)
export class CenturyCharacterRow extends CharacterRow<CenturyCharacter> {}
