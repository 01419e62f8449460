import {
  CharacterRef,
  enumOf,
  Event,
  event,
  field,
  mutation,
  object,
  optional,
} from '../../../platform/graphql';
import type { SheetChange } from '../services/amendment/changes';
import { characterAmend, CharacterAmended } from '../services/amendment/command';
import type { TieKind } from '../services/amendment/editing';
import { FateCharacterPayload } from './character';

enumOf<TieKind>('FateTieKind', 'What one child can feel for another.', {
  RIVALRY: 'Being at odds. It takes the place of any Alliance.',
  ALLIANCE: 'Being on their side. It takes the place of any Rivalry.',
  INFLUENCED_BY: 'Having been trained by them.',
});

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
}

export const amendmentResolvers = [
  mutation(characterAmend, {
    description:
      'Corrects or edits any sheet, at any time; GM only. Past the rules of creation it warns: PYRAMID_UNBALANCED, SKILL_CAP, SKILL_LOCKED, STYLE_REQUIRED, INVALID_AGE.',
    payload: FateCharacterPayload,
  }),
];
