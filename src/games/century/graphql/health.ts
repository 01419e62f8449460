import { Int } from 'type-graphql';
import { event, field, mutation } from '../../../platform/graphql';
import {
  CharacterWoke,
  healthAdjust,
  HealthAdjusted,
  KnockoutSet,
  knockoutSet,
} from '../services/health-commands';
import { CenturyCharacterPayload } from './character';
import { CharacterEvent } from './common';

@event(HealthAdjusted, 'The GM dealt or restored hits.')
export class CenturyHealthAdjustedEvent extends CharacterEvent {
  @field(() => Int, 'How far their health really moved.')
  change!: number;

  @field(() => Int, 'Their health afterwards.')
  health!: number;

  @field(() => Boolean, 'Whether it left them unconscious.')
  knockedOut!: boolean;
}

@event(CharacterWoke, 'A knockout ended.')
export class CenturyCharacterWokeEvent extends CharacterEvent {
  @field(() => Int, 'Their health on waking.')
  health!: number;
}

@event(KnockoutSet, 'The GM changed how long a knockout lasts.')
export class CenturyKnockoutSetEvent extends CharacterEvent {
  @field(() => Int, 'How much longer it lasts.')
  minutes!: number;

  @field(() => Int, "The minute of the campaign's clock at which it ends.")
  wakesAt!: number;
}

export const healthResolvers = [
  mutation(healthAdjust, {
    description:
      'Deals damage or heals it, as for a fall or a tonic. Any health regained ends a knockout. GM only.',
    payload: CenturyCharacterPayload,
  }),
  mutation(knockoutSet, {
    description: 'Lengthens, shortens or ends a knockout. GM only. NOT_KNOCKED_OUT.',
    payload: CenturyCharacterPayload,
  }),
];
