import { Int } from 'type-graphql';
import { CharacterRef, field, object, optional } from '../../../../platform/graphql';
import type { Parent, Stance } from '../../services/generation/documents';
import { PRIVATE } from '../character';
import { FateParent, FateStance } from './enums';

@object('Whom a child trains with. Exactly one field is set.')
class FateTraining {
  @optional(() => FateParent, 'A parent.')
  parent!: Parent | null;

  @optional(() => String, 'An outside trainer.')
  trainer!: string | null;

  @optional(() => CharacterRef, 'An older child.')
  sibling!: CharacterRef | null;
}

@object('What a child does with a phase.')
export class FatePlan {
  @field(() => CharacterRef, 'Whose plan it is.')
  character!: CharacterRef;

  @optional(() => Int, `How many times they buy 3 skill points. ${PRIVATE}`)
  skillPurchases!: number | null;

  @optional(() => [String], `One entry for each level bought. ${PRIVATE}`)
  aspects!: string[] | null;

  @optional(() => FateTraining, 'Null if they do not train.')
  training!: FateTraining | null;

  @optional(() => String, 'What else they take up.')
  activity!: string | null;
}

@object("Skill points added to a contestant's bid.")
class FateGift {
  @field(() => CharacterRef, 'The contestant.')
  to!: CharacterRef;

  @field(() => Int, 'How many.')
  points!: number;

  @field(() => Boolean, 'False if the table learns, once bidding closes, whom the giver backed.')
  secret!: boolean;
}

@object("A child's sealed bid and gifts.")
export class FateSlip {
  @field(() => CharacterRef, 'Whose slip it is.')
  character!: CharacterRef;

  @optional(() => Int, 'Null unless they are a contestant.')
  bid!: number | null;

  @field(() => [FateGift], 'What they give to others.')
  gifts!: FateGift[];
}

@object('Points put into a skill.')
export class FateRaise {
  @field(() => String, 'Its name.')
  skill!: string;

  @field(() => Int, 'How many points.')
  ranks!: number;

  @optional(() => String, 'The style that it is learnt in.')
  style!: string | null;
}

@object('How a child has chosen to feel about a companion.')
export class FateChosenStance {
  @field(() => CharacterRef, 'The companion.')
  toward!: CharacterRef;

  @field(() => FateStance, 'The dot chosen.')
  stance!: Stance;
}

@object('Points that the GM sent back, as they were handed in.')
export class FateReturned {
  @optional(() => [FateRaise], 'The directed points, if they went back too.')
  directedRaises!: FateRaise[] | null;

  @optional(() => [FateRaise], "The player's own points, if they had been placed.")
  raises!: FateRaise[] | null;

  @field(() => [FateChosenStance], 'The stances that came with them.')
  stances!: FateChosenStance[];
}

@object('What to do for a child when a deadline finds them absent.')
export class FateStandingOrder {
  @field(
    () => FatePlan,
    'Cut down to what they can afford: training first, then aspects, then skill purchases.',
  )
  plan!: FatePlan;

  @field(() => Int, 'Their bid in any contest.')
  bid!: number;

  @field(() => [String], 'The skills to raise, dearest first.')
  hopes!: string[];

  @field(() => FateStance, 'Their stance toward every companion.')
  stance!: Stance;
}

@object('A contestant and those who openly backed them.')
export class FateSide {
  @field(() => CharacterRef, 'The child who wants the parent.')
  contestant!: CharacterRef;

  @field(() => [CharacterRef], 'Empty until bidding closes. Secret givers are never here.')
  backers!: CharacterRef[];
}

@object('How a contestant stands, which only the GM sees.')
export class FateStanding {
  @field(() => FateParent, 'Whom they want.')
  parent!: Parent;

  @field(() => CharacterRef, 'The contestant.')
  character!: CharacterRef;

  @field(() => Int, 'Their own bid; 0 until their slip is in.')
  bid!: number;

  @field(() => Int, 'The points given to them, openly or not.')
  gifts!: number;

  @field(() => Int, 'The bid and gifts together.')
  total!: number;

  @field(() => Int, 'Their Connection to the parent, which breaks a tie.')
  connection!: number;

  @field(() => Boolean, 'True if nobody is ahead of them. If two lead, the GM picks one.')
  leading!: boolean;
}

@object("A child's skill points for a phase or an advancement.")
export class FatePoints {
  @field(() => Int, 'All there is to place, directed points included, after gifts given.')
  points!: number;

  @field(() => Int, 'The fewest of them that someone else places.')
  directed!: number;

  @field(() => Int, 'The most. It differs only with an outside trainer, where the GM chooses.')
  directedMax!: number;
}
