import { requestAccept, requestDecline, requestWithdraw } from '../requests/answering';
import { requestMake } from '../requests/making';
import { episodeBegin } from '../story/episode-commands';
import { narrationEdit, narrationPost } from '../story/narration';
import { noteCreate, noteDelete, notePassOn, noteUpdate } from '../story/note-commands';
import { eventStrike } from '../story/striking';
import { tallyAdjust, tallyDelete, tallySet } from '../tallies/commands';
import { campaignUpdate } from './campaign';
import { characterDescribe, characterReassign, characterRename, characterRestore } from './characters';
import { diceEntropyAdd, diceSeedRotate } from './dice';
import { characterLend, characterRecall } from './lending';
import { diceRoll, rollReveal } from './rolls';
import { seatCreate, seatHandOver, seatRevoke, seatUpdate } from './seats';
import { commandUndo } from './undo';
import { characterVisibilitySet } from './visibility';

/** The commands of every game. */
export const COMMON_COMMANDS = [
  campaignUpdate,
  seatCreate,
  seatUpdate,
  seatHandOver,
  seatRevoke,
  characterRename,
  characterReassign,
  characterDescribe,
  characterRestore,
  characterVisibilitySet,
  characterLend,
  characterRecall,
  diceRoll,
  rollReveal,
  diceEntropyAdd,
  diceSeedRotate,
  noteCreate,
  noteUpdate,
  noteDelete,
  notePassOn,
  narrationPost,
  narrationEdit,
  eventStrike,
  tallySet,
  tallyAdjust,
  tallyDelete,
  episodeBegin,
  requestMake,
  requestAccept,
  requestDecline,
  requestWithdraw,
  commandUndo,
] as const;
