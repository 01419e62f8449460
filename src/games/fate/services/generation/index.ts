import { spendingNearest, spendingSuggestions } from './advice';
import { Chapters } from './chapters';
import { connectionAdjust, tieAdjust } from './commands/adjusting';
import { generationStart, planningReopen, stageAdvance } from './commands/advancing';
import { slipSubmit } from './commands/bidding';
import { characterWithdraw, reassigned } from './commands/leaving';
import { planReopen, planSubmit } from './commands/planning';
import { skillsDirect, skillsSpend, spendingReturn } from './commands/spending';
import { deadlineSet, standingOrderClear, standingOrderSet } from './commands/timing';
import { Timers } from './deadline';
import { Generations } from './documents';
import { spendingDraft } from './draft';
import { phaseUnderWay } from './family';
import { restored } from './joining';
import { familyTies, lifeStory, phasePreview } from './looking';
import { familyTiesText, lifeStoryText } from './reading';
import { SEALED_KINDS } from './sealed';
import { generation } from './view';
import { waitingOn } from './waiting';

/** Generation's share of the game. */
export const growingUp = {
  kinds: [Generations, Timers, Chapters, ...SEALED_KINDS],
  commands: [
    generationStart,
    planSubmit,
    slipSubmit,
    skillsDirect,
    skillsSpend,
    stageAdvance,
    spendingReturn,
    planningReopen,
    planReopen,
    connectionAdjust,
    tieAdjust,
    characterWithdraw,
    deadlineSet,
    standingOrderSet,
    standingOrderClear,
  ],
  queries: [
    generation,
    phasePreview,
    lifeStory,
    lifeStoryText,
    familyTies,
    familyTiesText,
    spendingSuggestions,
    spendingNearest,
    spendingDraft,
  ],
  waitingOn,
  reassigned,
  restored,
  phaseUnderWay,
};
