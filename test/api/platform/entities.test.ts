import {
  CampaignRow,
  CenturyCharacterRow,
  ChapterRow,
  CharacterRow,
  EncounterRow,
  FateCharacterRow,
} from '../../../src/server';
import { duel } from '../../support/combat';
import { SCENES } from '../../support/scenes';
import { useApi } from '../../support/server';

const api = useApi({ realDice: true });
const repository = (entity) => api.server.platform.database.source.getRepository(entity);

test('a campaign has its seats, characters and fights, and a character their owner and ledger', async () => {
  const { gm, ann, sam, thug, encounterId } = await duel(api);
  await gm.do('centuryCashAdjust', { characterId: sam, cents: 7, reason: 'A tip' });
  const campaign = await repository(CampaignRow).findOne({
    where: { id: gm.campaignId },
    relations: {
      centuryCharacters: { owner: true, ledgerEntries: true },
      fateCharacters: true,
      encounters: true,
    },
    order: { centuryCharacters: { position: 'ASC', ledgerEntries: { revision: 'DESC' } } },
  });
  expect(campaign).toMatchObject({
    centuryCharacters: [
      { id: sam, ownerId: ann.id, owner: { name: 'Ann' } },
      { id: thug, ownerId: null, owner: null },
    ],
    fateCharacters: [],
    encounters: [{ id: encounterId, round: 1, ending: null }],
  });
  expect(campaign.centuryCharacters[0]).toBeInstanceOf(CenturyCharacterRow);
  expect(campaign.centuryCharacters[0].ledgerEntries[0]).toMatchObject({ change: 7, reason: 'A tip' });

  await gm.do('centuryEncounterEnd', { encounterId });
  expect(await repository(EncounterRow).countBy({ id: encounterId, ending: 'CALLED_OFF' })).toBe(1);
});

test('the columns follow a command, an undo and an import', async () => {
  const { gm, ann, sam } = await duel(api);
  const named = (name) => repository(CharacterRow).countBy({ name, owner: { id: ann.id } });
  await gm.do('characterRename', { characterId: sam, name: 'Max' });
  await gm.do('characterRename', { characterId: sam, name: 'Rex' });
  expect([await named('Max'), await named('Rex')]).toEqual([0, 1]);
  await gm.do('commandUndo', { reason: 'The old name was better' });
  expect([await named('Max'), await named('Rex')]).toEqual([1, 0]);
  await api.anonymous.do('campaignImport', { export: (await gm.query('{ campaignExport }')).campaignExport });
  expect(await named('Max')).toBe(2);
});

test('a family has its generation, and each chapter its child', async () => {
  const { gm, kit } = await SCENES.planning(api);
  const { campaignId } = gm;
  const { generations } = await repository(CampaignRow).findOne({
    where: { id: campaignId },
    relations: { generations: true },
  });
  expect(generations).toMatchObject([{ phase: generations[0].data.phase, stage: 'PLANNING' }]);
  const chapters = await repository(ChapterRow).find({
    where: { campaignId, characterId: kit },
    relations: { character: true },
  });
  expect(chapters.map(({ character }) => [character.constructor, character.name])).toEqual([
    [FateCharacterRow, 'Kit'],
  ]);
});
