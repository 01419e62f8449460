import { OWNER, PLAYING, rows, SEATED } from './callers';

export const common = [
  ...rows([...SEATED, 'operator', 'no token'], `eventTypes games refusalCodes rules`),
  ...rows(SEATED, `campaign campaignExport character events`),
  ...rows(PLAYING, `diceEntropyAdd diceRoll`),
  ...rows(['GM', ...OWNER], `Character.ledger characterDescribe characterRename ledgerCsv`),
  ...rows(
    ['GM'],
    `campaignUpdate characterLend characterReassign characterRecall characterRestore characterVisibilitySet
     diceSeedRotate rollReveal`,
  ),
  ...rows(['GM', 'operator'], `campaignDelete`),
  ...rows(['operator'], `campaignCreate campaignImport campaigns`),
];
