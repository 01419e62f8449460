import { campaignLog } from '../reading/log';
import { characterSheet } from '../reading/queries';
import { request, requests } from '../requests/queries';
import { campaignExport } from '../saves/export';
import { episodes, note, notes } from '../story/queries';
import { tallies, tally, tallyLedger } from '../tallies/queries';
import { campaign, seat, seats } from './campaign';
import { action, actions } from './actions';
import { character, characters, ledger } from './characters';
import { events, seatLastActed } from './events';
import { undoableCommands } from './undoable';
import { waitingOn } from './waiting';

/** The queries of every game. */
export const COMMON_QUERIES = [
  campaign,
  seat,
  seats,
  waitingOn,
  character,
  characters,
  ledger,
  actions,
  action,
  request,
  requests,
  events,
  seatLastActed,
  note,
  notes,
  tally,
  tallies,
  tallyLedger,
  episodes,
  undoableCommands,
  campaignExport,
  campaignLog,
  characterSheet,
] as const;
