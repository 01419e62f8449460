import type { GameModule } from '../../platform/runtime/game-module';
import { demo } from './demo';
import { ChapterRow } from './entities/chapter';
import { FateCharacterRow } from './entities/character';
import { GenerationRow } from './entities/generation';
import { fate } from './game';
import { advancementResolvers } from './graphql/advancement';
import { amendmentResolvers } from './graphql/amendment';
import { belongingResolvers } from './graphql/belongings';
import { catalogResolvers } from './graphql/catalog';
import { FateCharacter } from './graphql/character';
import { creationResolvers } from './graphql/creation';
import { generationResolvers } from './graphql/generation';
import { houseRuleResolvers } from './graphql/house-rules';
import { playResolvers } from './graphql/play';
import { fightResolvers } from './graphql/play/fights';
import { yearResolvers } from './graphql/years';

export const fateModule: GameModule = {
  game: fate,
  characterType: FateCharacter,
  entities: [FateCharacterRow, GenerationRow, ChapterRow],
  resolvers: [
    ...catalogResolvers,
    ...creationResolvers,
    ...houseRuleResolvers,
    ...generationResolvers,
    ...advancementResolvers,
    ...amendmentResolvers,
    ...playResolvers,
    ...fightResolvers,
    ...belongingResolvers,
    ...yearResolvers,
  ],
  demo,
};
