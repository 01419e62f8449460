import { Int } from 'type-graphql';
import { COSTS, field, object, optional, query, Refusal } from '../../../../platform/graphql';
import { spendingNearest, spendingSuggestions } from '../../services/generation/advice';
import { spendingDraft } from '../../services/generation/draft';
import { FateSkill } from '../character';
import { FateShortRung } from '../pyramid';
import { FateRaise } from './choices';

@object("A placing of a child's points that would be accepted now.")
class FateSpendingOption {
  @field(
    () => [FateRaise],
    'Ready to send. Where any new skill would do, one is filled in, and Unarmed gets a style; change them as you like.',
  )
  raises!: FateRaise[];

  @field(() => [Int], 'How many skills are then Fair, Good, Great and Superb.')
  skillCounts!: number[];
}

@object('The legal placing that is closest to one that was asked for.')
class FateNearestSpendingOption extends FateSpendingOption {
  @field(() => Int, 'How many of the points asked for were taken back.')
  removed!: number;

  @field(() => Int, 'How many points went elsewhere. Both are 0 if it was legal as it stood.')
  added!: number;
}

@object('Whether the next point of a placing may go on a skill.')
class FateNextPoint {
  @field(() => String, 'The skill.')
  skill!: string;

  @optional(() => String, 'Why it may not. Null if a legal placing can still be reached that way.')
  bar!: string | null;

  @field(() => Boolean, 'True if a raise of it names a style, such as boxing.')
  takesStyle!: boolean;
}

@object('How a placing stands that may be only half made.')
class FateSpendingDraft {
  @field(() => Int, 'The fewest points that this party places in all.')
  fewest!: number;

  @field(() => Int, 'The most. It differs only where the GM directs for an outside trainer.')
  most!: number;

  @field(() => [FateSkill], 'The skills with these raises and any directed before them, highest first.')
  skills!: FateSkill[];

  @field(() => [FateShortRung], 'The rungs that are then too short, lowest first.')
  shortRungs!: FateShortRung[];

  @field(
    () => [FateNextPoint],
    'For each of those skills, each standard one, and each that a sibling might teach.',
  )
  nextPoints!: FateNextPoint[];

  @optional(() => String, 'Why the next point may not go on a skill of any other name. Null if it may.')
  newSkillBar!: string | null;

  @field(() => [Refusal], 'What is wrong with the raises, if they were handed in as they are.')
  refusals!: Refusal[];
}

export const adviceResolvers = [
  query(spendingSuggestions, {
    cost: COSTS.search,
    description:
      "Legal ways to place a child's points in a phase or an advancement, best first. For the owner, whoever directs, and the GM. Unarmed is offered with the style Boxing, which you may change. Empty if a sibling has no lesson that fits; null for an unknown id.",
    returns: () => [FateSpendingOption],
    nullable: true,
  }),
  query(spendingNearest, {
    cost: COSTS.search,
    description:
      "The legal placing of a child's points that keeps most of them where they were wanted. For the owner, whoever directs, and the GM. Null if there is none.",
    returns: () => FateNearestSpendingOption,
    nullable: true,
  }),
  query(spendingDraft, {
    cost: COSTS.search,
    description:
      "For placing a child's points one at a time: the pyramid so far, and where the next point may go. For the owner, whoever directs, and the GM. Null for an unknown id.",
    returns: () => FateSpendingDraft,
    nullable: true,
  }),
];
