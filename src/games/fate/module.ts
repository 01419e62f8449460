import type { GameModule } from '../../platform/runtime/game-module';
import { demo } from './demo';
import { fate } from './game';
import { catalogResolvers } from './graphql/catalog';
import { FateCharacter } from './graphql/character';
import { creationResolvers } from './graphql/creation';
import { generationResolvers } from './graphql/generation';
import { houseRuleResolvers } from './graphql/house-rules';
import { playResolvers } from './graphql/play';

export const fateModule: GameModule = {
  game: fate,
  characterType: FateCharacter,
  resolvers: [
    ...catalogResolvers,
    ...creationResolvers,
    ...houseRuleResolvers,
    ...generationResolvers,
    ...playResolvers,
  ],
  demo,
};
