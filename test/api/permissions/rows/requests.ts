import { OWNER, rows, SEATED } from './callers';

export const requests = [
  ...rows(SEATED, `Campaign.requests request`),
  ...rows(['GM', ...OWNER], `action requestAccept requestDecline requestMake requestWithdraw`),
];
