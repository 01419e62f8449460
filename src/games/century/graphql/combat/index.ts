import type { ClassType } from 'type-graphql';
import { chaseResolvers } from './chases';
import { commandResolvers } from './commands';
import { encounterResolvers } from './encounter';
import './events';
import { mobResolvers } from './mobs';
import { oddsResolvers } from './odds';
import { preparedEncounterResolvers } from './prepared-encounters';

export const combatResolvers: ClassType[] = [
  ...encounterResolvers,
  ...commandResolvers,
  ...mobResolvers,
  ...preparedEncounterResolvers,
  ...chaseResolvers,
  ...oddsResolvers,
];
