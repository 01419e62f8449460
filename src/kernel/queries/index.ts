import { campaignLog } from '../reading/log';
import { characterSheet } from '../reading/queries';
import { campaignExport } from '../saves/export';
import { episodes, note, notes } from '../story/queries';
import { campaign, seat, seats, waitingOn } from './campaign';
import { actions, character, characters, ledger } from './characters';
import { events } from './events';
import { undoableCommands } from './undoable';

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
  events,
  note,
  notes,
  episodes,
  undoableCommands,
  campaignExport,
  campaignLog,
  characterSheet,
] as const;
