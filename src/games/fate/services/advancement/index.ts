import {
  advancementApprove,
  advancementDirect,
  advancementReturn,
  advancementSubmit,
  advancementWithdraw,
  potentialAward,
} from './commands';
import { Advancements } from './documents';
import { advancements, waitingOn } from './waiting';

/** Growth after generation: its share of the game. */
export const advancing = {
  kinds: [Advancements],
  commands: [
    potentialAward,
    advancementSubmit,
    advancementDirect,
    advancementReturn,
    advancementWithdraw,
    advancementApprove,
  ],
  queries: [advancements],
  waitingOn,
};
