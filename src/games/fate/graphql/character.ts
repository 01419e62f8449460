import { Ctx, ID, Int, Root } from 'type-graphql';
import { character } from '../../../kernel/queries/characters';
import { Character, type Context, enumOf, field, object, optional, Payload } from '../../../platform/graphql';
import type { Aspect, AspectKind } from '../services/aspects';
import type { FateSheet } from '../services/sheet';
import { FateCondition } from './play/condition-types';

export const PRIVATE = "Null for another player's child, unless the house rule `openSheets` is on.";

export const FateAspectKind = enumOf<AspectKind>('FateAspectKind', 'Where an aspect comes from.', {
  AGE: 'Young or Mature, set by age.',
  CONNECTION: 'A bond with the family, a parent or a trainer.',
  RIVALRY: 'Being at odds with another child.',
  ALLIANCE: "Being on another child's side.",
  INFLUENCED_BY: 'Having been trained by an older child.',
  PERSONAL: 'Bought with Experience, or given by the GM.',
});

@object('A skill and how good a character is at it.')
export class FateSkill {
  @field(() => String, "The catalog's spelling for a standard skill; otherwise as it was first typed.")
  name!: string;

  @field(() => Int, 'Its place on the ladder: Fair is 1 and Superb 4.')
  rank!: number;

  @field(() => String, 'The word for that rank.')
  label!: string;

  @optional(() => String, 'The way it is practised, such as boxing for Unarmed.')
  style!: string | null;
}

@object('Something that is true of a character, and how strongly.')
export class FateAspect {
  @field(() => String, 'Names it on this sheet, whatever its level and whoever is renamed.')
  key!: string;

  @field(() => FateAspectKind, 'Where it comes from.')
  kind!: AspectKind;

  @field(
    () => String,
    'For a tie or a Connection, whom it is with: Family, Mummy, Daddy or a name. For age, Young or Mature. Otherwise what the player called it.',
  )
  name!: string;

  @field(
    () => Int,
    'Its dots, secret ones counted. It is 0 only for a tie that the table sees and that secret dots cancel.',
  )
  level!: number;

  @field(
    () => Boolean,
    'True if it is a secret aspect, or secret dots went into its level. Only the player and the GM ever see this true.',
  )
  secret!: boolean;

  @field(() => Int, 'The level that the rest of the table sees. 0 if they do not see it.')
  publicLevel!: number;

  @optional(() => ID, 'The id of `toward`.')
  towardId!: string | null;

  @optional(() => FateCharacter, 'The other child, for Rivalry, Alliance and Influenced-by.')
  async toward(@Root() { towardId }: Aspect, @Ctx() { reader }: Context) {
    const sheet = towardId === null ? null : await reader.ask(character, { id: towardId });
    return sheet && !sheet.masked ? (sheet as FateSheet) : null;
  }
}

@object('Something that a character owns. It has no effect on the dice.')
export class FateItem {
  @field(() => ID, 'It stays the same when the item changes hands.')
  id!: string;

  @field(() => String, 'What it is.')
  name!: string;

  @field(() => Boolean, "True if only its holder's player and the GM know of it.")
  secret!: boolean;
}

@object('The sheet of a child, or of an NPC, in the FATE game.', Character)
export class FateCharacter extends Character implements FateSheet {
  @field(() => Int, 'In the present year, which is 1939 until the GM moves it on.')
  age!: number;

  @field(() => Int, 'Added to a roll where age matters: from -2 for Young II to +2 for Mature II.')
  ageSteps!: number;

  @field(() => Int, 'It stays as the years move on.')
  birthYear!: number;

  @field(() => Int, 'The phase of generation in which they are born.')
  birthPhase!: number;

  @optional(
    () => Int,
    `What they can turn into Experience. It is gained as a phase opens, and spent as the phase commits. ${PRIVATE}`,
  )
  potential!: number | null;

  @optional(
    () => Int,
    `How much of a latecomer's Potential is from the phase of their birth. It buys only aspects, which bring no skill point. ${PRIVATE}`,
  )
  aspectOnlyPotential!: number | null;

  @field(() => Int, 'What they have to spend in play.')
  fatePoints!: number;

  @optional(
    () => [FateSkill],
    `All but the Average ones, highest first. They change when a phase commits, or by an advancement or an amendment. ${PRIVATE}`,
  )
  skills!: FateSheet['skills'];

  @optional(() => [Int], `How many skills are Fair, Good, Great and Superb. ${PRIVATE}`)
  skillCounts!: number[] | null;

  @field(() => [FateAspect], 'Every one that you may know of. One that falls to 0 is left out.')
  aspects!: Aspect[];

  @field(() => [FateItem], 'Their belongings. Secret ones are listed only for their player and the GM.')
  items!: FateItem[];

  @field(() => FateCondition, 'How they stand in play.')
  condition!: FateSheet['condition'];
}

@object('The result of a command about one FATE character.')
export class FateCharacterPayload extends Payload {
  @optional(() => FateCharacter, 'The sheet afterwards.')
  character!: FateCharacter | null;
}
