import { ID, Int } from 'type-graphql';
import {
  CharacterRef,
  defaulted,
  enumOf,
  Event,
  event,
  field,
  input,
  mutation,
  object,
  optional,
} from '../../../platform/graphql';
import type { SheetChange } from '../services/amendment/changes';
import { characterAmend, CharacterAmended } from '../services/amendment/command';
import type { TieKind } from '../services/amendment/editing';
import { NPC_LIMITS } from '../services/inputs';
import { FateCharacterPayload } from './character';

const FateTieKind = enumOf<TieKind>('FateTieKind', 'What one child can feel for another.', {
  RIVALRY: 'Being at odds. It takes the place of any Alliance.',
  ALLIANCE: 'Being on their side. It takes the place of any Rivalry.',
  INFLUENCED_BY: 'Having been trained by them.',
});

@input('Which line of a sheet to amend.')
abstract class NamingInput {
  @field(() => String, 'As it is on the sheet. One that the sheet lacks is added.')
  name!: string;

  @optional(() => String, 'What to call it instead. If the sheet has that too, the two are added together.')
  newName?: string | null;
}

@input('A change to a skill.')
class FateSkillAmendInput extends NamingInput {
  @optional(
    () => Int,
    'The rank that it is to have, from -4 to 6. 0 removes it, and a new skill is otherwise Fair.',
  )
  rank?: number | null;

  @optional(() => String, 'Replaces its style.')
  style?: string | null;
}

@input('A change to a Connection: with the family, a parent, a trainer or anyone else.')
class FateConnectionAmendInput extends NamingInput {
  @optional(() => Int, 'The level that it is to have, up to 100. 0 removes it, and a new one is otherwise 1.')
  level?: number | null;
}

@input('A change to an aspect. A Connection or a tie that the sheet has can be named here too.')
class FateAspectAmendInput extends FateConnectionAmendInput {
  @optional(
    () => Boolean,
    "True keeps it to the character's player and the GM, and false shows it to the table.",
  )
  secret?: boolean | null;
}

@input('A change to what the character feels for a child, in that direction only.')
class FateTieAmendInput {
  @field(() => ID, 'The other child.')
  towardId!: string;

  @field(() => FateTieKind, 'What they feel.')
  kind!: TieKind;

  @field(() => Int, 'The level that it is to have, up to 100. 0 removes it.')
  level!: number;

  @defaulted(() => Boolean, false, 'Sets what they really feel, and leaves what the table sees as it is.')
  secret!: boolean;
}

@input('Corrections to a sheet. Only what is named changes.')
class FateCharacterAmendInput {
  @field(() => ID, 'A child or an NPC.')
  characterId!: string;

  @field(() => String, 'Why. Everyone who sees any of the changes reads it.')
  reason!: string;

  @optional(
    () => Int,
    'In 1939. During generation, a new phase of birth brings or takes the Potential of the phases between.',
  )
  age?: number | null;

  @optional(
    () => Int,
    `In place of the steps that go with their age, up to ${NPC_LIMITS.ageSteps} either way.`,
  )
  ageSteps?: number | null;

  @defaulted(() => [FateSkillAmendInput], [], 'Skills to add, rename, move or remove.')
  skills!: FateSkillAmendInput[];

  @defaulted(() => [FateAspectAmendInput], [], 'Aspects to add, rename, move, hide or remove.')
  aspects!: FateAspectAmendInput[];

  @defaulted(() => [FateConnectionAmendInput], [], 'Connections to add, rename, move or remove.')
  connections!: FateConnectionAmendInput[];

  @defaulted(() => [FateTieAmendInput], [], 'Rivalry, Alliance and Influenced-by.')
  ties!: FateTieAmendInput[];
}

@object('One line of a sheet, before and after an amendment.')
class FateSheetChange implements SheetChange {
  @field(() => String, 'The line: Age, Stealth, Connection to Mummy.')
  what!: string;

  @optional(() => String, 'What it was called, if it was renamed.')
  formerName!: string | null;

  @optional(() => String, 'Its value before. Null if it is new.')
  from!: string | null;

  @optional(() => String, 'Its value afterwards. Null if it was removed.')
  to!: string | null;
}

@event(
  CharacterAmended,
  'The GM amended a sheet. Changes to its secrets come in a secret event of their own.',
)
export class FateCharacterAmendedEvent extends Event {
  @field(() => CharacterRef, 'Whose sheet it is.')
  character!: CharacterRef;

  @field(() => [FateSheetChange], 'All that changed.')
  amendments!: FateSheetChange[];

  @field(() => String, 'Why.')
  reason!: string;
}

export const amendmentResolvers = [
  mutation(characterAmend, {
    description:
      'Corrects or edits any sheet, at any time; GM only. Past the rules of creation it warns: PYRAMID_UNBALANCED, SKILL_CAP, SKILL_LOCKED, STYLE_REQUIRED, INVALID_AGE.',
    input: FateCharacterAmendInput,
    payload: FateCharacterPayload,
  }),
];
