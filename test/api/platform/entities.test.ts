import { CenturyCharacterRow } from '../../../src/games/century/entities/character';
import { EncounterRow } from '../../../src/games/century/entities/encounter';
import { FateCharacterRow } from '../../../src/games/fate/entities/character';
import { DocumentRow } from '../../../src/platform/database/entities/document';
import { LedgerEntryRow } from '../../../src/platform/database/entities/ledger-entry';
import { selectDocuments, selectLedgers } from '../../../src/platform/store/reads';
import { duel } from '../../support/combat';
import { useApi } from '../../support/server';

const api = useApi({ realDice: true });

test("what play stores is found by each entity's repository, and is read back as that entity", async () => {
  const { gm, sam, thug, encounterId, declare } = await duel(api);
  await declare(gm, thug, 'CAREFUL', { targetId: sam });
  const { campaignId } = gm;
  const { manager } = api.server.platform.database.source;
  const idsOf = async (entity) =>
    (await manager.find(entity, { where: { campaignId }, order: { position: 'ASC' } })).map(({ id }) => id);
  expect(await idsOf(CenturyCharacterRow)).toEqual([sam, thug]);
  expect(await idsOf(EncounterRow)).toEqual([encounterId]);
  expect(await idsOf(FateCharacterRow)).toEqual([]);

  const everyId = await idsOf(DocumentRow);
  const { byId } = await selectDocuments(manager, campaignId, everyId, []);
  const classes = new Set(byId.map(({ constructor }) => constructor));
  // The sealed declaration is of a kind that has no entity.
  expect([...classes]).toEqual(expect.arrayContaining([CenturyCharacterRow, EncounterRow, DocumentRow]));
  const [[entry]] = await selectLedgers(manager, campaignId, await gm.revision(), [
    { characterId: sam, limit: 1 },
  ]);
  expect(entry).toBeInstanceOf(LedgerEntryRow);
});
