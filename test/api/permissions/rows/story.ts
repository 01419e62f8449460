import { OWNER, rows, SEATED } from './callers';

export const story = [
  ...rows(SEATED, `Campaign.characters Campaign.events Campaign.seats campaignLog characterSheet`),
  ...rows(['GM', ...OWNER], `seatTokenReissue`),
  ...rows(['GM'], `commandUndo seatCreate seatRevoke`),
];
