import { event, field, mutation, object, optional } from '../../../platform/graphql';
import { characterAmend } from '../services/amend';
import { CharacterAmended } from '../services/amend-event';
import { CenturyCharacterPayload } from './character';
import { CharacterEvent } from './common';

@object('One thing that an amendment changed, in words.')
class CenturyAmendment {
  @field(() => String, 'What changed, such as Agile or Item.')
  subject!: string;

  @optional(() => String, 'What it was. Null if there was none.')
  before!: string | null;

  @optional(() => String, 'What it is. Null if there is none.')
  after!: string | null;
}

@event(
  CharacterAmended,
  'The GM corrected a sheet. Changes to secret items come in a secret event of their own.',
)
export class CenturyCharacterAmendedEvent extends CharacterEvent {
  @field(() => [CenturyAmendment], 'What changed.')
  changes!: CenturyAmendment[];
}

export const amendResolvers = [
  mutation(characterAmend, {
    description:
      'Corrects or edits any sheet, at any time. For a player character it warns with INVALID_STATS or PAST_CREATION on going past the rules of creation. GM only. UNKNOWN_TYPE, LIMIT_EXCEEDED.',
    payload: CenturyCharacterPayload,
  }),
];
