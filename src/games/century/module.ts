import type { GameModule } from '../../platform/runtime/game-module';
import { READY_MADE } from './content/ready-made';
import { CenturyCharacterRow } from './entities/character';
import { ChaseRow } from './entities/chase';
import { EncounterRow } from './entities/encounter';
import { century } from './game';
import { amendResolvers } from './graphql/amend';
import { CenturyCharacter } from './graphql/character';
import { careResolvers } from './graphql/care';
import { cashResolvers } from './graphql/cash';
import { catalogResolvers } from './graphql/catalog';
import { checkResolvers } from './graphql/checks';
import { combatResolvers } from './graphql/combat';
import { creationResolvers } from './graphql/creation';
import { eraResolvers } from './graphql/eras';
import { healthResolvers } from './graphql/health';
import { homebrewResolvers } from './graphql/homebrew';
import { houseRuleResolvers } from './graphql/house-rules';
import { itemResolvers } from './graphql/items';
import { oddsResolvers } from './graphql/odds';
import { purchaseResolvers } from './graphql/purchases';
import { timeResolvers } from './graphql/time';
import { windfallResolvers } from './graphql/windfalls';
import { npcCreate, readyMadeCreate } from './services/creation-commands';
import { contestResolvers } from './graphql/contests';

export const centuryModule: GameModule = {
  game: century,
  characterType: CenturyCharacter,
  entities: [CenturyCharacterRow, EncounterRow, ChaseRow],
  resolvers: [
    catalogResolvers,
    creationResolvers,
    amendResolvers,
    checkResolvers,
    contestResolvers,
    purchaseResolvers,
    cashResolvers,
    windfallResolvers,
    itemResolvers,
    combatResolvers,
    healthResolvers,
    careResolvers,
    timeResolvers,
    eraResolvers,
    houseRuleResolvers,
    homebrewResolvers,
    oddsResolvers,
  ].flat(),
  demo: {
    name: 'Trouble at the Speakeasy',
    async build(table) {
      for (const [index, { key }] of READY_MADE.entries()) {
        await table.run(readyMadeCreate, { key }, await table.addPlayer(`Player ${index + 1}`));
      }
      await table.run(npcCreate, { name: 'Knuckles the Doorman', type: 'PUGILIST' });
      await table.run(npcCreate, {
        name: 'Lefty Malone',
        type: 'RACKETEER',
        weapon: { name: 'Revolver', range: 'RANGED' },
      });
    },
  },
};
