import { Int } from 'type-graphql';
import { field, object, openQuery, optional, query } from '../../../platform/graphql';
import type { EraKey } from '../content/eras';
import type { Perk, Residence, StaffRole } from '../content/money';
import type { PathKind } from '../content/paths';
import type { Stat } from '../content/stats';
import { campaignCatalog, catalog } from '../services/catalog';
import { CenturyStats } from './character';
import { CenturyCharacterType, CenturyGear } from './character-type';
import {
  CenturyEra,
  CenturyPathKind,
  CenturyPerk,
  CenturyResidence,
  CenturyStaffRole,
  CenturyStat,
} from './enums';

@object('Something that a type is extra good at.')
class CenturyKnack {
  @field(() => String, 'What inputs call it, such as FAST_TALK.')
  key!: string;

  @field(() => String, 'What players call it.')
  name!: string;

  @field(() => String, 'What it helps with.')
  meaning!: string;

  @field(
    () => CenturyStat,
    "The stat that it most often goes with. A player needs the GM's leave for one that it does not plainly fit.",
  )
  usualStat!: Stat;
}

@object('A level of price, and what each band of the roll takes.')
export class CenturyTier {
  @field(() => String, 'What inputs call it, such as MEAL.')
  key!: string;

  @field(() => String, 'What players call it. It stands for anything of about that price.')
  name!: string;

  @field(() => Int, 'The cash needed to roll at all.')
  minimumCents!: number;

  @field(() => Int, 'What it takes on 10 or more.')
  successCents!: number;

  @field(() => Int, 'What it takes on 7 to 9.')
  partialCents!: number;

  @field(() => Int, 'What it takes on 6 or less.')
  failureCents!: number;

  @field(() => Boolean, 'True if a campaign defined it.')
  homebrew!: boolean;
}

@object('A sample character, ready to play.')
class CenturyReadyMade {
  @field(() => String, 'What centuryReadyMadeCreate calls them, such as REX.')
  key!: string;

  @field(() => String, 'Their full name.')
  name!: string;

  @field(() => String, 'The key of their type, whose default kit they have.')
  type!: string;

  @field(() => String, 'Their gender.')
  gender!: string;

  @field(() => CenturyStats, 'Their stats, without any knack.')
  stats!: CenturyStats;

  @optional(() => String, 'Null if it is the usual one for the type.')
  home!: string | null;
}

@object('Something true of the setting.')
class CenturyFact {
  @field(() => String, 'Its subject, such as DRINK.')
  key!: string;

  @field(() => String, 'The fact.')
  text!: string;
}

@object('What the game tells of an era.')
class CenturyEraProfile {
  @field(() => CenturyEra, 'Which era.')
  key!: EraKey;

  @field(() => String, 'What players call it.')
  name!: string;

  @field(() => Int, 'Its first year.')
  fromYear!: number;

  @field(() => Int, 'Its last year.')
  toYear!: number;

  @field(() => [String], 'What menaces it. The game lists none for the Early Years.')
  threats!: string[];

  @field(() => [CenturyFact], 'What life is like. The game gives these for the Early Years only.')
  facts!: CenturyFact[];

  @field(() => [CenturyCharacterType], 'Its character types, whether playable or only named.')
  types!: CenturyCharacterType[];
}

@object('A way from one type to another.')
class CenturyPath {
  @field(() => CenturyPathKind, 'Whether it is taken by advancing or by evolving.')
  kind!: PathKind;

  @field(() => String, 'The key of the type that it starts at.')
  from!: string;

  @field(() => String, 'The key of the type that it leads to.')
  to!: string;

  @field(() => CenturyEra, 'The era that the campaign must have reached.')
  era!: EraKey;
}

@object('A luxury that a Tycoon can choose.')
class CenturyPerkProfile {
  @field(() => CenturyPerk, 'What inputs call it.')
  key!: Perk;

  @field(() => String, 'What players call it.')
  name!: string;

  @field(() => [CenturyGear], 'The vehicles that come with it.')
  items!: CenturyGear[];

  @optional(() => CenturyStaffRole, 'The NPC who comes with it, if any.')
  staff!: StaffRole | null;
}

@object("The choices that make a Tycoon's estate.")
class CenturyEstateChoices {
  @field(() => [CenturyResidence], 'They take one of these.')
  residences!: Residence[];

  @field(() => [CenturyPerkProfile], 'They take `perkCount` different ones.')
  perks!: CenturyPerkProfile[];

  @field(() => Int, 'How many perks they take.')
  perkCount!: number;
}

@object('The tables of The Twentieth Century.')
class CenturyCatalog {
  @field(() => String, 'What the game is about.')
  premise!: string;

  @field(() => [CenturyCharacterType], 'The types that a new character can take.')
  characterTypes!: CenturyCharacterType[];

  @field(
    () => [CenturyCharacterType],
    'The advanced and later types, which the game names without knacks or money. A character can reach one by a path, and the GM can start one as it once its era has come.',
  )
  namedTypes!: CenturyCharacterType[];

  @field(() => [String], 'The keys of the homebrew types that players cannot see. Empty for anyone but a GM.')
  secretTypeKeys!: string[];

  @field(() => [CenturyKnack], 'The knacks of the built-in types.')
  knacks!: CenturyKnack[];

  @field(() => [CenturyTier], 'The levels of price.')
  tiers!: CenturyTier[];

  @field(() => [CenturyReadyMade], 'The five sample characters.')
  readyMade!: CenturyReadyMade[];

  @field(() => [CenturyEraProfile], 'The four eras, in order.')
  eras!: CenturyEraProfile[];

  @field(() => [CenturyPath], 'Every way from one type to another.')
  paths!: CenturyPath[];

  @field(() => [Int], 'The numbers that a new player character shares among the stats, one each.')
  statValues!: number[];

  @field(() => CenturyEstateChoices, 'What a new character of a `wealthy` type must choose.')
  estate!: CenturyEstateChoices;
}

export const catalogResolvers = [
  openQuery('centuryCatalog', catalog, {
    description: 'The game as written. It needs no token.',
    returns: () => CenturyCatalog,
  }),
  query(campaignCatalog, {
    description: "The catalog as the caller's campaign plays it, with its homebrew and house rules.",
    returns: () => CenturyCatalog,
  }),
];
