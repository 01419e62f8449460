import type { ClassType } from 'type-graphql';
import { pyramidResolvers } from '../pyramid';
import { checkResolvers } from './roll-commands';
import { deadlineResolvers } from './deadlines';
import { improvingResolvers } from './improving';
import { invocationResolvers } from './invocations';
import { npcResolvers } from './npcs';
import { oddsResolvers } from './odds';
import { recoveryResolvers } from './recovery';

export const playResolvers: ClassType[] = [
  ...pyramidResolvers,
  ...oddsResolvers,
  ...checkResolvers,
  ...improvingResolvers,
  ...invocationResolvers,
  ...recoveryResolvers,
  ...npcResolvers,
  ...deadlineResolvers,
];
