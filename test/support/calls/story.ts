import { about, none, reason } from './inputs';

export const story = {
  town: {
    'Campaign.characters': none,
    'Campaign.events': none,
    'Campaign.seats': none,
    campaignLog: none,
    characterSheet: about('sam'),
    commandUndo: () => ({ reason }),
    seatCreate: () => ({ name: 'Cat' }),
    seatRevoke: ({ ann }) => ({ seatId: ann.id }),
    seatTokenReissue: ({ ann }) => ({ seatId: ann.id }),
  },
};
