import { requestable } from '../requests/requestable';
import { tallyAdjust } from './commands';
import { Tallies } from './tallies';

export const TALLY_REQUEST = requestable(tallyAdjust, {
  deed({ tallyId, change = 0 }, picture) {
    const name = (tallyId === undefined ? undefined : picture.get(Tallies, tallyId)?.name) ?? 'a tally';
    return `${change < 0 ? 'lower' : 'raise'} ${name} by ${Math.abs(change)}`;
  },
  ask: (form) => form.ask('change'),
});
