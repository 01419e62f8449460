import { campaignUpdate } from './campaign';
import { characterDescribe, characterReassign, characterRename, characterRestore } from './characters';
import { diceEntropyAdd, diceSeedRotate } from './dice';
import { characterLend, characterRecall } from './lending';
import { diceRoll, rollReveal } from './rolls';
import { seatCreate, seatRevoke } from './seats';
import { commandUndo } from './undo';
import { characterVisibilitySet } from './visibility';

/** The commands of every game. */
export const COMMON_COMMANDS = [
  campaignUpdate,
  seatCreate,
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
  commandUndo,
] as const;
