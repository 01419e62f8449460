import { CharacterRow } from '../../../platform/database/entities/character';
import { partOfCampaign } from '../../../platform/database/entities/document';
import { Characters, type FateCharacter } from '../services/character';

declare module '../../../platform/database/entities/campaign' {
  interface CampaignRow {
    fateCharacters: FateCharacterRow[];
  }
}

/** A sheet. Its points move by its `ledgerEntries`. */
@partOfCampaign('fateCharacters', Characters)
export class FateCharacterRow extends CharacterRow<FateCharacter> {}
