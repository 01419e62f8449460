import { Int } from 'type-graphql';
import { CharacterRef, DateTime, field, object, optional, Payload } from '../../../../platform/graphql';
import type { Parent, Stage } from '../../services/generation/documents';
import { FatePhase } from '../catalog';
import { FateCharacter } from '../character';
import {
  FateChosenStance,
  FatePlan,
  FatePoints,
  FateRaise,
  FateReturned,
  FateSide,
  FateSlip,
  FateStanding,
  FateStandingOrder,
} from './choices';
import { FateParent, FateStage } from './enums';

@object('Two or more children who want the same parent.')
class FateContest {
  @field(() => FateParent, 'Whom they want.')
  parent!: Parent;

  @field(() => [FateCharacter], 'In the order they joined the family.')
  contestants!: FateCharacter[];

  @optional(() => FateCharacter, 'Null until bidding closes.')
  winner!: FateCharacter | null;

  @field(() => [FateSide], 'Each contestant, with their open backers.')
  sides!: FateSide[];

  @optional(() => [FateStanding], 'The count of the slips so far. Null for everyone but the GM.')
  standings!: FateStanding[] | null;
}

@object("A child's skill points in this phase, and where they have gone so far.")
class FateBudget extends FatePoints {
  @field(() => FateCharacter, 'The child.')
  character!: FateCharacter;

  @optional(() => CharacterRef, 'The sibling whose player directs. Null if the GM does, or nobody.')
  director!: CharacterRef | null;

  @optional(
    () => [String],
    'The skills that a training sibling is far enough ahead in. Null with any other training, or if you may not see the skills of that sibling.',
  )
  lessons!: string[] | null;

  @field(
    () => [CharacterRef],
    'The children who share a trainer or an activity, toward whom a stance can be chosen.',
  )
  companions!: CharacterRef[];

  @optional(() => [FateRaise], 'Where the directed points went. Null until they are placed.')
  directedRaises!: FateRaise[] | null;

  @optional(() => [FateRaise], "Where the player's own points went. Null until they are placed.")
  raises!: FateRaise[] | null;

  @field(() => [FateChosenStance], 'The stances chosen. Any companion left out gets Rivalry.')
  stances!: FateChosenStance[];

  @optional(() => String, 'Why the GM sent the spending back, until a new one is handed in.')
  note!: string | null;

  @optional(() => FateReturned, 'What was sent back, until a new spending is handed in.')
  returned!: FateReturned | null;
}

@object("Points that a child has openly added to a contestant's bid.")
class FateOpenGift {
  @field(() => CharacterRef, 'The giver.')
  from!: CharacterRef;

  @field(() => Int, 'How many.')
  points!: number;
}

@object('How far one child has got in this phase.')
class FateChildProgress {
  @field(() => CharacterRef, 'The child.')
  character!: CharacterRef;

  @field(() => Boolean, 'False until the phase of their birth, or for a latecomer the phase that they enter.')
  born!: boolean;

  @field(() => Boolean, 'Whether a plan is in.')
  hasPlan!: boolean;

  @field(() => Boolean, 'Whether a slip is in, blank or not.')
  hasSlip!: boolean;

  @field(() => Boolean, 'Whether their directed points are placed.')
  hasDirection!: boolean;

  @field(() => Boolean, 'Whether their own points are placed.')
  hasSpending!: boolean;

  @optional(
    () => FatePlan,
    'For the owner and the GM while planning, and then for everyone, less its purchases.',
  )
  plan!: FatePlan | null;

  @optional(() => FateSlip, 'For the owner and the GM only.')
  slip!: FateSlip | null;

  @optional(
    () => Int,
    'While bidding, the most that they can give away. For a contestant this supposes a bid of 1, and each point more takes one off. Null if you may not see their purchases.',
  )
  giftLimit!: number | null;

  @optional(
    () => [FateOpenGift],
    'While bidding, the open gifts to a contestant. For their player and the GM only.',
  )
  openGifts!: FateOpenGift[] | null;

  @optional(() => FateStandingOrder, 'For the owner and the GM only.')
  standingOrder!: FateStandingOrder | null;
}

@object("The family's way through the six phases, as you may see it.")
export class FateGeneration {
  @field(() => Int, 'From 1 to 6. It stays at 6 once generation is over.')
  phase!: number;

  @field(() => FateStage, 'How far the phase has got.')
  stage!: Stage;

  @field(() => FatePhase, "The phase's years and events.")
  era!: FatePhase;

  @field(
    () => Boolean,
    'The house rule. If true, tell whoever fills in a slip that a secret gift can be worked out.',
  )
  openSheets!: boolean;

  @field(() => [FateChildProgress], 'Every child, in the order they joined.')
  children!: FateChildProgress[];

  @field(() => [FateContest], "This phase's contests, once planning has closed.")
  contests!: FateContest[];

  @field(() => [FateBudget], 'While spending: those of the living children you play, or all for the GM.')
  budgets!: FateBudget[];

  @field(
    () => [FateBudget],
    "While spending: those of other players' children who train with one of yours. Unless sheets are open, each holds only the lesson: the 4 points of the training, `lessons` and `directedRaises`.",
  )
  pupilBudgets!: FateBudget[];

  @optional(
    () => String,
    'For the GM, while planning: that a sibling is born, or that a plan names a sibling with nothing to teach.',
  )
  reminder!: string | null;

  @optional(() => DateTime, 'When the absent will be played for.')
  deadline!: string | null;

  @optional(() => Int, 'How long each later stage gets, if deadlines repeat.')
  stageSeconds!: number | null;

  @field(() => Boolean, 'Whether a deadline also closes its stage.')
  deadlineClosesStage!: boolean;
}

@object('The result of a command in generation.')
export class FateGenerationPayload extends Payload {
  @optional(() => FateGeneration, 'How things stand afterwards.')
  generation!: FateGeneration | null;
}
