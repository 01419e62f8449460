import { OWNER, rows, SEATED } from './callers';

export const tallies = [
  ...rows(SEATED, `Campaign.tallies`),
  ...rows(['GM', ...OWNER], `Tally.ledger tally tallyAdjust`),
  ...rows(['GM'], `tallyDelete tallySet`),
];
