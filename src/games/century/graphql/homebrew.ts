import { Event, event, field, mutation, object, optional, Payload } from '../../../platform/graphql';
import {
  TierDefined,
  tierDefine,
  tierRemove,
  TierRemoved,
  typeDefine,
  TypeDefined,
  typeRemove,
  TypeRemoved,
} from '../services/homebrew';
import { CenturyTier } from './catalog';
import { CenturyCharacterType } from './character-type';

@object('The result of defining or removing a type.')
class CenturyTypePayload extends Payload {
  @optional(() => CenturyCharacterType, 'The type.')
  characterType!: CenturyCharacterType | null;
}

@object('The result of defining or removing a tier.')
class CenturyTierPayload extends Payload {
  @optional(() => CenturyTier, 'The tier.')
  tier!: CenturyTier | null;
}

@event(TypeDefined, 'The GM added or changed a homebrew type.')
export class CenturyTypeDefinedEvent extends Event {
  @field(() => CenturyCharacterType, 'The type as it now stands.')
  characterType!: CenturyCharacterType;
}

@event(TypeRemoved, 'The GM removed a homebrew type.')
export class CenturyTypeRemovedEvent extends Event {
  @field(() => CenturyCharacterType, 'The type as it was.')
  characterType!: CenturyCharacterType;
}

@event(TierDefined, 'The GM added or changed a homebrew tier.')
export class CenturyTierDefinedEvent extends Event {
  @field(() => CenturyTier, 'The tier as it now stands.')
  tier!: CenturyTier;
}

@event(TierRemoved, 'The GM removed a homebrew tier.')
export class CenturyTierRemovedEvent extends Event {
  @field(() => CenturyTier, 'The tier as it was.')
  tier!: CenturyTier;
}

export const homebrewResolvers = [
  mutation(typeDefine, {
    description:
      'Adds a type to the campaign, or replaces its own of the same key. Existing characters stay as they are. GM only. INVALID_KIT, UNKNOWN_TYPE, LIMIT_EXCEEDED past 100.',
    payload: CenturyTypePayload,
  }),
  mutation(typeRemove, {
    description: 'Removes a homebrew type. Characters who have it keep it. GM only. UNKNOWN_TYPE.',
    payload: CenturyTypePayload,
  }),
  mutation(tierDefine, {
    description:
      'Adds a price tier to the campaign, or replaces its own of the same key. GM only. LIMIT_EXCEEDED past 100.',
    payload: CenturyTierPayload,
  }),
  mutation(tierRemove, {
    description: 'Removes a homebrew tier. GM only. UNKNOWN_TIER.',
    payload: CenturyTierPayload,
  }),
];
