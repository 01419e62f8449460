import {
  CampaignPayload,
  CharacterRef,
  Event,
  event,
  field,
  mutation,
  optional,
} from '../../../../platform/graphql';
import { WoundTaken } from '../../services/play/inflicting';
import {
  refreshCall,
  RefreshCalled,
  sceneEnd,
  SceneEnded,
  woundHeal,
  WoundHealed,
  woundInflict,
  WoundsCleared,
} from '../../services/play/recovery';
import type { Wound } from '../../services/play/wound-track';
import { FateCharacterPayload } from '../character';
import { FateWound, FateWoundTrack } from './condition-types';

@event(WoundHealed, 'The GM cleared a box of the wound track.')
export class FateWoundHealedEvent extends Event {
  @field(() => CharacterRef, 'Whose wound it is.')
  character!: CharacterRef;

  @field(() => FateWound, 'The row that changed.')
  wound!: Wound;

  @field(() => FateWoundTrack, 'Their wounds afterwards.')
  track!: FateWoundTrack;

  @optional(() => String, 'What did it, if the GM said.')
  woundCause!: string | null;
}

@event(WoundTaken, 'A character lost an exchange, or the GM wounded them.')
export class FateWoundTakenEvent extends FateWoundHealedEvent {
  @optional(
    () => Boolean,
    'True if the event that settled the exchange has told of it. Null in older events.',
  )
  alreadyTold!: boolean | null;
}

@event(SceneEnded, 'The GM ended the scene.')
export class FateSceneEndedEvent extends Event {
  @field(() => [CharacterRef], 'Those who are no longer Clipped, Hurt or Taken Out.')
  recovered!: CharacterRef[];
}

@event(WoundsCleared, 'A masked or hidden NPC recovered as the scene ended. For the GM and their player.')
export class FateWoundsClearedEvent extends Event {
  @field(() => CharacterRef, 'Who recovered.')
  character!: CharacterRef;
}

@event(RefreshCalled, "The GM cleared the ticks from aspects' boxes.")
export class FateRefreshCalledEvent extends Event {
  @optional(() => [CharacterRef], 'Whose. Null for everyone.')
  refreshed!: CharacterRef[] | null;
}

export const recoveryResolvers = [
  mutation(woundInflict, {
    description: 'Wounds a character outside an exchange. GM only.',
    payload: FateCharacterPayload,
  }),
  mutation(woundHeal, {
    description: 'Heals one box of a row, or brings round someone who is Taken Out. GM only. NOT_WOUNDED.',
    payload: FateCharacterPayload,
  }),
  mutation(sceneEnd, {
    description:
      'Ends the scene: settles every check, ends every fight, and then clears all wounds but Injured. GM only.',
    payload: CampaignPayload,
  }),
  mutation(refreshCall, {
    description: 'Clears ticked aspect boxes. Fate points and wounds stay as they are. GM only.',
    inputOptional: true,
    payload: CampaignPayload,
  }),
];
