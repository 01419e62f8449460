import { Int } from 'type-graphql';
import {
  CampaignPayload,
  CharacterRef,
  Event,
  event,
  field,
  mutation,
  object,
  query,
} from '../../../platform/graphql';
import type { EraKey } from '../content/eras';
import { clock, clockAdvance, ClockAdvanced, sleepTake, SleepTaken } from '../services/clock-commands';
import { CenturyEra } from './enums';

@object('The time within the story. It starts at midnight on day 1.')
class CenturyClock {
  @field(() => Int, 'Since the campaign began.')
  minutes!: number;

  @field(() => Int, 'The calendar day, from 1.')
  day!: number;

  @field(() => String, 'The time of day, such as 08:05.')
  time!: string;

  @field(() => CenturyEra, 'The era that the campaign is in.')
  era!: EraKey;
}

@object('What a sleep did for one character.')
class CenturySleeper {
  @field(() => CharacterRef, 'Who slept.')
  character!: CharacterRef;

  @field(() => Int, 'The health that sleep restored.')
  regained!: number;

  @field(() => Int, 'Their health afterwards.')
  health!: number;

  @field(() => Int, 'What is left over toward the next block.')
  carriedSleepMinutes!: number;
}

@event(ClockAdvanced, 'Time passed.')
export class CenturyClockAdvancedEvent extends Event {
  @field(() => Int, 'How long.')
  minutes!: number;

  @field(() => CenturyClock, 'The time afterwards.')
  clock!: CenturyClock;
}

@event(SleepTaken, 'Characters slept.')
export class CenturySleepTakenEvent extends Event {
  @field(() => Int, 'How long.')
  minutes!: number;

  @field(() => [CenturySleeper], 'What it did for each.')
  sleepers!: CenturySleeper[];

  @field(() => CenturyClock, 'The time afterwards.')
  clock!: CenturyClock;
}

export const timeResolvers = [
  query(clock, {
    description: "The time and the era in the caller's campaign.",
    returns: () => CenturyClock,
  }),
  mutation(clockAdvance, {
    description: 'Lets time pass, which ends knockouts but heals nobody. GM only.',
    payload: CampaignPayload,
  }),
  mutation(sleepTake, {
    description:
      'Lets characters rest, sleep and heal, while that much time passes for everyone. GM only. IN_A_FIGHT, IN_A_CHASE.',
    payload: CampaignPayload,
  }),
];
