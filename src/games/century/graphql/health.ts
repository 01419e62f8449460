import { Int } from 'type-graphql';
import { event, field, input, mutation, optional } from '../../../platform/graphql';
import {
  CharacterWoke,
  healthAdjust,
  HealthAdjusted,
  KnockoutSet,
  knockoutSet,
} from '../services/health-commands';
import { CenturyCharacterPayload } from './character';
import { CharacterEvent, CharacterInput } from './common';

@input('Hits dealt or restored by the GM.')
class CenturyHealthAdjustInput extends CharacterInput {
  @field(() => Int, 'Negative for hits, positive for healing. Health stops at 0 and at the maximum.')
  change!: number;

  @field(() => String, 'Why, for the ledger and the table.')
  reason!: string;

  @optional(() => Int, 'How long they are out if this drops them. By default, 5.')
  knockoutMinutes?: number | null;
}

@input('A new end for a knockout.')
class CenturyKnockoutSetInput extends CharacterInput {
  @field(() => Int, 'How much longer it lasts, up to a year. 0 wakes them now.')
  minutes!: number;
}

@event(HealthAdjusted, 'The GM dealt or restored hits.')
export class CenturyHealthAdjustedEvent extends CharacterEvent {
  @field(() => Int, 'How far their health really moved.')
  change!: number;

  @field(() => Int, 'Their health afterwards.')
  health!: number;

  @field(() => Boolean, 'Whether it left them unconscious.')
  knockedOut!: boolean;

  @field(() => String, 'Why.')
  reason!: string;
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
    input: CenturyHealthAdjustInput,
    payload: CenturyCharacterPayload,
  }),
  mutation(knockoutSet, {
    description: 'Lengthens, shortens or ends a knockout. GM only. NOT_KNOCKED_OUT.',
    input: CenturyKnockoutSetInput,
    payload: CenturyCharacterPayload,
  }),
];
