import { about, none } from './inputs';

export const common = {
  town: {
    campaign: none,
    campaignCreate: () => ({ name: 'Another', game: 'FATE_CHILDREN' }),
    campaignDelete: ({ gm }) => ({ campaignId: gm.campaignId }),
    campaignExport: none,
    campaignImport: ({ campaignExport }) => ({ export: campaignExport }),
    campaignUpdate: () => ({ name: 'Renamed' }),
    campaigns: none,
    character: ({ sam }) => ({ id: sam }),
    'Character.ledger': none,
    characterReassign: about('sam', ({ bob }) => ({ ownerId: bob.id })),
    characterRename: about('sam', { name: 'Samuel' }),
    diceEntropyAdd: () => ({ entropy: 'Tea leaves' }),
    diceSeedRotate: none,
    events: () => ({ after: '0' }),
    eventTypes: none,
    games: none,
    ledgerCsv: about('sam'),
    refusalCodes: none,
    rules: () => ({ game: 'FATE_CHILDREN' }),
  },
};
