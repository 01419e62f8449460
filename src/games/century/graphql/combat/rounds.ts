import { Ctx, ID, Int, ObjectType, Root } from 'type-graphql';
import {
  CharacterRef,
  type Context,
  Event,
  event,
  field,
  object,
  optional,
  Roll,
  Rule,
  ruleById,
} from '../../../../platform/graphql';
import type { Range, Stat } from '../../content/stats';
import type { Action } from '../../services/combat/choice';
import { FighterSeen } from '../../services/combat/events';
import { MaskedRolled } from '../../services/combat/masks';
import type { BlowReport, Cause, ChoiceSource } from '../../services/combat/report';
import { RoundResolved } from '../../services/combat/round-event';
import type { Luck, Outcome } from '../../services/rolling';
import { CenturyCharacter } from '../character';
import { CenturyLuck, CenturyOutcome, CenturyRange, CenturyStat } from '../enums';
import { CenturyAction, CenturyRoundCause, CenturyTurnSource } from './enums';

@object('What an attack did to one target, and why.')
class CenturyBlow implements BlowReport {
  @field(() => CharacterRef, 'Whom it was aimed at.')
  target!: CharacterRef;

  @field(() => Int, 'The hits dealt; 0 for a miss or a disarming.')
  hits!: number;

  @field(() => Boolean, 'True for a disarming that worked.')
  disarms!: boolean;

  @field(() => String, 'The reckoning: All-Out 12 against Careful 7 deals 2, +1 for 12 or more.')
  explanation!: string;

  @field(() => [ID], 'The id of the rule behind each step.')
  ruleIds!: string[];

  @field(() => [Rule], 'The rule behind each step.')
  rules(@Root() { ruleIds }: BlowReport, @Ctx() context: Context) {
    return ruleIds.flatMap((id) => ruleById(context, id) ?? []);
  }
}

@ObjectType({ simpleResolvers: true })
abstract class TurnFields {
  @field(() => ID, "The fighter's id.")
  characterId!: string;

  @field(() => CenturyTurnSource, 'Whether they declared, or something was played for them.')
  source!: ChoiceSource;

  @field(() => CenturyAction, 'What they did. Never RANDOM: it is then the mode that was drawn.')
  action!: Action;

  @field(() => Boolean, 'True if the mode was drawn.')
  leftToChance!: boolean;

  @field(() => CenturyRange, 'The range that they fought at.')
  range!: Range;

  @optional(() => CharacterRef, 'Whom they attacked, faced or helped.')
  target!: CharacterRef | null;

  @optional(() => ID, "The target's id.")
  targetId!: string | null;

  @optional(() => ID, 'The second target that they named, whether or not the attack split.')
  secondTargetId!: string | null;

  @field(() => Boolean, 'True if they tried to disarm.')
  disarm!: boolean;

  @optional(() => ID, 'The dropped weapon that they reached for.')
  itemId!: string | null;

  @optional(() => String, 'What their player wrote.')
  note!: string | null;

  @optional(() => Roll, 'The d6 that picked the mode of an NPC left to chance.')
  modeRoll!: Roll | null;

  @optional(
    () => Roll,
    'Their attack, defence, dodge or ability. Null if none was called for, or if they are masked from you.',
  )
  roll!: Roll | null;

  @optional(() => Roll, 'Their insult, if it came to that.')
  insultRoll!: Roll | null;

  @optional(() => Int, 'The total of `roll`, which shows even for a masked NPC.')
  total!: number | null;

  @optional(() => Int, 'The total of `insultRoll`, which shows even for a masked NPC.')
  insultTotal!: number | null;

  @optional(() => CenturyOutcome, 'How the check for an ability went.')
  outcome!: Outcome | null;

  @optional(() => String, 'The knack that an ability named, if they lack it.')
  missingKnack!: string | null;

  @field(() => [CenturyBlow], 'What their attack did: one entry, or two if it split.')
  blows!: CenturyBlow[];

  @field(() => Boolean, 'True if they won or tied at insults, for +1 next round.')
  wonInsults!: boolean;

  @field(() => Int, 'All the hits dealt to them, even past the health that they had.')
  hitsTaken!: number;

  @optional(() => Int, 'Their health after the round. Null for a masked NPC.')
  health!: number | null;

  @field(() => Boolean, 'True if the round knocked them out.')
  knockedOut!: boolean;

  @field(() => Boolean, 'True if they got clear of the fight.')
  fled!: boolean;

  @field(() => Boolean, 'True if their help left the target under first aid.')
  gaveFirstAid!: boolean;

  @field(() => [String], 'The names of the weapons that they were made to drop.')
  dropped!: string[];

  @optional(() => String, 'The name of the weapon that they picked up.')
  pickedUp!: string | null;

  @optional(
    () => String,
    'Published when the choice was sealed: the SHA-256, in hex, of `salt:contents`. Null for a default.',
  )
  commitment!: string | null;

  @optional(() => String, 'The random text that kept the choice from being guessed.')
  salt!: string | null;

  @optional(() => String, 'What was sealed, as JSON. A key named like a field here has the same value.')
  contents!: string | null;

  @field(() => Boolean, 'True if they kept their weapons put away.')
  unarmed!: boolean;

  @field(() => [Roll], 'The dice that picked the target of an NPC left to chance. The last roll counts.')
  targetRolls!: Roll[];

  @optional(
    () => Roll,
    'The pair that the server added to typed-in dice, if the roll came to have Advantage.',
  )
  secondPairRoll!: Roll | null;
}

@object("One fighter's part in a round.")
class CenturyTurn extends TurnFields {
  @optional(() => CenturyCharacter, 'Their sheet as it is now. Null if they are masked from you.')
  character!: CenturyCharacter | null;

  @field(() => String, 'Their name in this fight.')
  name!: string;
}

@object("One fighter's part in a round, as an event records it.")
class CenturyRecordedTurn extends TurnFields {
  @field(() => CharacterRef, 'The fighter.')
  character!: CharacterRef;
}

@object('A round that has been resolved.')
export class CenturyRound {
  @field(() => Int, 'Counted from 1.')
  number!: number;

  @field(() => CenturyRoundCause, 'What made it resolve.')
  cause!: Cause;

  @field(() => [CenturyTurn], 'One for each fighter who was standing when it began.')
  turns!: CenturyTurn[];
}

/** What every event of a fight has. */
@ObjectType({ simpleResolvers: true })
export abstract class FightEvent extends Event {
  @field(() => ID, 'The fight.')
  encounterId!: string;
}

@event(RoundResolved, 'The choices of a round were revealed and played.')
export class CenturyRoundResolvedEvent extends FightEvent {
  @field(() => Int, 'Its number.')
  round!: number;

  @field(() => CenturyRoundCause, 'What made it resolve.')
  cause!: Cause;

  @field(() => [CenturyRecordedTurn], 'One for each fighter who was standing when it began.')
  turns!: CenturyRecordedTurn[];
}

@object('The check that an ability calls for.')
export class CenturyAbility {
  @field(() => CenturyStat, 'The stat to add.')
  stat!: Stat;

  @optional(() => String, 'The knack that it draws on.')
  knack!: string | null;
}

@object("The parts of a masked NPC's declaration that their opened slip leaves out.")
class CenturyWithheld {
  @optional(() => CenturyAbility, 'The ability that they rolled for.')
  ability!: CenturyAbility | null;

  @optional(() => CenturyLuck, 'The luck that they called.')
  luck!: Luck | null;

  @optional(() => [Int], 'Typed-in dice for the roll.')
  faces!: number[] | null;

  @optional(() => [Int], 'Typed-in dice for insults.')
  insultFaces!: number[] | null;
}

@object('The dice of one masked NPC.')
class CenturyMaskedRoller {
  @field(() => CharacterRef, 'Who rolled.')
  character!: CharacterRef;

  @field(() => [Roll], 'What they rolled.')
  rolls!: Roll[];

  @optional(() => CenturyWithheld, 'In a fight, what the table was not shown of their declaration.')
  withheld!: CenturyWithheld | null;
}

@event(MaskedRolled, 'The dice behind the totals that the table saw for masked NPCs. It is secret.')
export class CenturyMaskedRolledEvent extends Event {
  @field(() => [CenturyMaskedRoller], 'Each masked NPC who rolled.')
  rollers!: CenturyMaskedRoller[];
}

@event(
  FighterSeen,
  'A masked NPC was knocked out or came round between rounds. The rest is in a secret event.',
)
export class CenturyFighterSeenEvent extends FightEvent {
  @field(() => CharacterRef, 'The fighter.')
  character!: CharacterRef;

  @field(() => Boolean, 'True if they are back on their feet.')
  standing!: boolean;
}
