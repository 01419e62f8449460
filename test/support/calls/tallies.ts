import { about, none, reason } from './inputs';

export const tallies = {
  town: {
    'Campaign.tallies': none,
    'Tally.ledger': none,
    tally: ({ tally }) => ({ id: tally }),
    tallyAdjust: ({ tally }) => ({ tallyId: tally, change: 1, reason }),
    tallyDelete: ({ tally }) => ({ tallyId: tally }),
    tallySet: about('sam', { name: 'Suspicion', max: 6, dueIn: 0 }),
  },
};
