import { OWNER, PLAYING, rows, SEATED } from './callers';

export const common = [
  ...rows([...SEATED, 'operator', 'no token'], `eventTypes games refusalCodes rules`),
  ...rows(SEATED, `campaign campaignExport character events`),
  ...rows(PLAYING, `diceEntropyAdd`),
  ...rows(['GM', ...OWNER], `Character.ledger characterRename ledgerCsv`),
  ...rows(['GM'], `campaignUpdate characterReassign diceSeedRotate`),
  ...rows(['GM', 'operator'], `campaignDelete`),
  ...rows(['operator'], `campaignCreate campaignImport campaigns`),
];
