import { century } from './rows/century';
import { common } from './rows/common';
import { fate } from './rows/fate';
import { requests } from './rows/requests';
import { story } from './rows/story';
import { tallies } from './rows/tallies';
import { webhooks } from './rows/webhooks';

export { SEATED } from './rows/callers';

/** Who may do what, from the roles and the schema's descriptions. */
export const ROWS = [...common, ...story, ...requests, ...tallies, ...webhooks, ...century, ...fate];

/** Queries that give a seat which may not ask nothing, rather than an error. */
export const SILENT = [
  'action',
  'Character.ledger',
  'ledgerCsv',
  'note',
  'Tally.ledger',
  'tally',
  'undoableCommands',
  'webhookDeliveries',
  'webhooks',
];

/** Denials that differ from the usual: FORBIDDEN for a seat, and UNAUTHENTICATED for a caller without one. */
export const DENIALS = {
  // A seat is not what these ask for.
  campaignCreate: { 'no token': 'FORBIDDEN' },
  campaignImport: { 'no token': 'FORBIDDEN' },
  campaigns: { 'no token': 'FORBIDDEN' },
  // These are the GM's to allow.
  ...Object.fromEntries(
    [
      'centuryCharacterAge',
      'centuryCharacterCreate',
      'centuryCharacterEvolve',
      'centuryContestRoll',
      'centuryItemGrant',
      'centuryReadyMadeCreate',
      'fateFightJoin',
      'fateFightLeave',
      'fateItemGrant',
    ].map((name) => [name, { owner: 'ASK_THE_GM', 'integration as owner': 'ASK_THE_GM' }]),
  ),
  // A player is not told that another's webhook exists.
  webhookConsentGive: { 'other player': 'NOT_FOUND' },
  webhookConsentWithdraw: { 'other player': 'NOT_FOUND' },
  // Nor that another's note does.
  noteDelete: { 'other player': 'NOT_FOUND' },
  notePassOn: { 'other player': 'NOT_FOUND' },
  noteUpdate: { 'other player': 'NOT_FOUND' },
  tallyAdjust: { 'other player': 'NOT_FOUND' },
};
