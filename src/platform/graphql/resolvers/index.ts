import type { ClassType } from 'type-graphql';
import { actionResolvers } from './actions';
import { campaignResolvers } from './campaigns';
import { characterResolvers } from './characters';
import { diceResolvers } from './dice';
import { npcResolvers } from './npcs';
import { requestResolvers } from './requests';
import { rollResolvers } from './rolls';
import { referenceResolvers } from './reference';
import { seatResolvers } from './seats';
import { noteResolvers } from './notes';
import { storyResolvers } from './story';
import { tallyResolvers } from './tallies';
import { undoResolvers } from './undo';
import { liveResolvers } from './live';
import { saveResolvers } from './saves';
import { webhookResolvers } from './webhooks';

export const PLATFORM_RESOLVERS: ClassType[] = [
  ...campaignResolvers,
  ...characterResolvers,
  ...actionResolvers,
  ...npcResolvers,
  ...diceResolvers,
  ...requestResolvers,
  ...rollResolvers,
  ...referenceResolvers,
  ...seatResolvers,
  ...noteResolvers,
  ...storyResolvers,
  ...tallyResolvers,
  ...undoResolvers,
  ...liveResolvers,
  ...saveResolvers,
  ...webhookResolvers,
];
