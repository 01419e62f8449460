import { Int } from 'type-graphql';
import { CharacterRef, field, object, optional, query, Refusal } from '../../../../platform/graphql';
import type { AspectKind } from '../../services/aspects';
import { familyTies, lifeStory, phasePreview } from '../../services/generation/looking';
import { familyTiesText, lifeStoryText } from '../../services/generation/reading';
import { FateAspect, FateAspectKind, FateSkill, PRIVATE } from '../character';
import { FatePlan, FateRaise, FateSlip } from './choices';

@object('A skill that rose in a phase.')
export class FateSkillGain {
  @field(() => String, 'The skill.')
  name!: string;

  @field(() => Int, 'How far it rose.')
  ranks!: number;

  @field(() => Int, 'Where it ended.')
  rank!: number;

  @field(() => String, 'The word for that rank.')
  label!: string;
}

@object('An aspect, Connection or Influenced-by that rose in a phase.')
export class FateAspectGain {
  @field(() => FateAspectKind, 'Where it comes from.')
  kind!: AspectKind;

  @field(() => String, 'As on the sheet.')
  name!: string;

  @field(() => Int, 'The levels gained.')
  change!: number;
}

@object('A change in what one child feels for another.')
export class FateTieChange {
  @field(() => CharacterRef, 'The other child.')
  toward!: CharacterRef;

  @field(() => Int, 'Dots of Alliance if above 0, and of Rivalry if below.')
  change!: number;

  @optional(() => Int, 'Where the tie stood before, counted the same way. Null in older events.')
  former!: number | null;
}

@object('The part of a phase that only the owner and the GM know.')
class FateChapterSecrets {
  @optional(() => FateSlip, 'What they bid and gave, if they handed in a slip.')
  slip!: FateSlip | null;

  @field(() => [FateRaise], 'The points that someone else placed.')
  directedRaises!: FateRaise[];

  @field(() => [FateTieChange], 'The dots that secret gifts brought.')
  tieChanges!: FateTieChange[];
}

@object("One phase of one child's life.")
export class FateChapter {
  @field(() => CharacterRef, 'The child, as they were called then.')
  character!: CharacterRef;

  @field(() => Int, 'From 1 to 6.')
  phase!: number;

  @field(() => Int, 'The year it begins.')
  firstYear!: number;

  @field(() => Int, 'The year it ends.')
  lastYear!: number;

  @field(() => String, 'The phase in a sentence, with nothing secret in it.')
  summary!: string;

  @field(() => Boolean, 'True in the phase of their birth.')
  born!: boolean;

  @field(() => FatePlan, 'What they set out to do.')
  plan!: FatePlan;

  @optional(() => Boolean, 'Whether they won their parent. Null if they were in no contest.')
  wonContest!: boolean | null;

  @optional(() => [FateSkillGain], `The skills that rose. ${PRIVATE}`)
  skillGains!: FateSkillGain[] | null;

  @field(() => [FateAspectGain], 'The aspects that rose, apart from ties.')
  aspectGains!: FateAspectGain[];

  @field(() => [FateTieChange], 'The changes in Rivalry and Alliance that the table saw.')
  tieChanges!: FateTieChange[];

  @field(() => [String], 'What the GM openly changed.')
  adjustments!: string[];

  @optional(() => FateChapterSecrets, 'For the owner and the GM. Null for others, and in public events.')
  secrets!: FateChapterSecrets | null;
}

@object("One strand in the family's web.")
class FateTie {
  @field(() => CharacterRef, 'The child who feels it.')
  character!: CharacterRef;

  @field(() => FateAspectKind, 'CONNECTION, RIVALRY, ALLIANCE or INFLUENCED_BY.')
  kind!: AspectKind;

  @field(() => String, 'Whom it is toward.')
  name!: string;

  @optional(() => CharacterRef, 'The other child. Null for a Connection.')
  toward!: CharacterRef | null;

  @field(() => Int, 'Its dots, as you may see them.')
  level!: number;

  @field(() => Int, 'The level that the rest of the table sees.')
  publicLevel!: number;

  @field(() => Boolean, 'True if secret dots went into the level.')
  secret!: boolean;
}

@object('A ledger entry that has yet to be made.')
class FatePosting {
  @field(() => String, 'POTENTIAL, EXPERIENCE, SKILL_POINTS or FATE_POINTS.')
  account!: string;

  @field(() => Int, 'How much it will move.')
  change!: number;

  @field(() => String, 'Why.')
  reason!: string;
}

@object('What closing the phase would do to one child.')
class FateChildPreview {
  @field(() => CharacterRef, 'The child.')
  character!: CharacterRef;

  @optional(
    () => FateChapter,
    'What their life story would gain. Null for one who is born in the next phase.',
  )
  chapter!: FateChapter | null;

  @field(() => [FateSkill], 'All their skills, afterwards.')
  skills!: FateSkill[];

  @field(() => [FateAspect], 'All their aspects, afterwards, with secret dots counted.')
  aspects!: FateAspect[];

  @field(
    () => [FatePosting],
    'Their ledger entries, ending with what the next phase or the start of play brings.',
  )
  postings!: FatePosting[];
}

@object('What closing the phase would do, going by what has been handed in so far.')
class FatePhasePreview {
  @field(() => Int, 'The phase that would be committed.')
  phase!: number;

  @optional(() => Int, 'The phase that would open. Null if generation would be over.')
  nextPhase!: number | null;

  @field(() => Boolean, 'Whether it can be closed now.')
  ready!: boolean;

  @field(() => [Refusal], 'Why it cannot.')
  refusals!: Refusal[];

  @field(() => [FateChildPreview], 'Each child whom it would touch.')
  children!: FateChildPreview[];
}

export const storyResolvers = [
  query(lifeStoryText, {
    description: "A child's life story as Markdown or BBCode, ready to post. Null for an unknown id.",
    returns: () => String,
    nullable: true,
  }),
  query(familyTiesText, {
    description:
      "The family's web of ties as Markdown or BBCode, ready to post. Null in a campaign of another game.",
    returns: () => String,
    nullable: true,
  }),
  query(lifeStory, {
    description: "A child's committed phases, earliest first, as you may see them. Null for an unknown id.",
    returns: () => [FateChapter],
    nullable: true,
  }),
  query(familyTies, {
    description:
      'Every Connection, Rivalry, Alliance and Influenced-by in the family, as you may see them. Null in a campaign of another game.',
    returns: () => [FateTie],
    nullable: true,
  }),
  query(phasePreview, {
    description: 'All that closing the phase would change; GM only. Null outside the spending stage.',
    returns: () => FatePhasePreview,
    nullable: true,
  }),
];
