import { Int } from 'type-graphql';
import { enumOf, field, object, openQuery } from '../../../platform/graphql';
import type { SkillGroup } from '../content/skills';
import { fateCatalog } from '../services/catalog';

const FateSkillGroup = enumOf<SkillGroup>('FateSkillGroup', 'A family of standard skills.', {
  OBSERVATION: 'Noticing things.',
  PHYSICAL: 'Using the body.',
  SOCIAL: 'Dealing with people.',
  EDUCATIONAL: 'Learning and trades.',
  COMBAT: 'Fighting.',
});

@object(
  'A step on the ladder. Average is what an untaught child manages, and Superb would make the parents proud.',
)
class FateRung {
  @field(() => Int, 'Its number: Average is 0.')
  rank!: number;

  @field(() => String, 'Its word.')
  label!: string;
}

@object('Three years of childhood.')
export class FatePhase {
  @field(() => Int, 'From 1 to 6.')
  number!: number;

  @field(() => Int, 'The year it begins.')
  firstYear!: number;

  @field(() => Int, 'The year it ends.')
  lastYear!: number;

  @field(() => [String], 'What is going on in Britain and beyond.')
  events!: string[];
}

@object('A skill that the game names. Children may buy others too.')
class FateStandardSkill {
  @field(() => String, 'Inputs match it whatever their case or spacing.')
  name!: string;

  @field(() => FateSkillGroup, 'The family it belongs to.')
  group!: SkillGroup;

  @field(() => String, 'What it covers.')
  description!: string;

  @field(
    () => Int,
    'The first phase of life in which it can be bought. The birth phase is 1 and allows no skills, so this is at least 2.',
  )
  fromLifePhase!: number;

  @field(() => Boolean, 'Whether it is first bought with a style.')
  needsStyle!: boolean;
}

@object('What an age in 1939 means.')
class FateAge {
  @field(() => Int, 'From 6 to 18.')
  age!: number;

  @field(() => Int, 'The year of birth.')
  birthYear!: number;

  @field(() => Int, 'The phase that holds that year.')
  birthPhase!: number;

  @field(() => Int, 'The age aspect: -2 is Young II, and +2 is Mature II.')
  ageSteps!: number;
}

@object("The tables of the FATE children's game.")
class FateCatalog {
  @field(() => [FateRung], 'Lowest first.')
  ladder!: FateRung[];

  @field(() => [FatePhase], 'The six phases of generation.')
  phases!: FatePhase[];

  @field(() => [FateStandardSkill], 'The 18 standard skills.')
  skills!: FateStandardSkill[];

  @field(() => [FateAge], 'Every age that a child can be.')
  ages!: FateAge[];

  @field(() => Int, 'The skill points that one Experience buys.')
  pointsPerPurchase!: number;

  @field(() => Int, 'The skill points that come with a level of an aspect, except in the phase of birth.')
  pointsPerAspect!: number;

  @field(() => Int, 'The skill points that training brings, unless a contest for the parent is lost.')
  pointsFromTraining!: number;

  @field(() => Int, 'The boxes in each row of the wound track.')
  woundBoxes!: number;
}

export const catalogResolvers = [
  openQuery('fateCatalog', fateCatalog, {
    description: 'The ladder, phases, standard skills and ages. Needs no token.',
    returns: () => FateCatalog,
  }),
];
