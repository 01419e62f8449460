import { viewCampaign } from '../campaign/view';
import { defineQuery } from '../referee/query';
import { Seats } from '../campaign/seats';
import { about, flag, id, maybe, name, record } from '../input/shapes';
import { pageArgs, pageOf } from './paging';

export { type CampaignView, viewCampaign } from '../campaign/view';

export const campaign = defineQuery({
  name: 'campaign',
  args: record({}),
  answer: (_, picture) => viewCampaign(picture),
});

export const seat = defineQuery({
  name: 'seat',
  args: record({ id }),
  answer: (args, picture) => picture.get(Seats, args.id) ?? null,
});

export const seats = defineQuery({
  name: 'seats',
  args: record({
    ...pageArgs,
    externalId: about(maybe(name), 'External id', 'Only the one with this id of your own.'),
    includeRevoked: about(flag(), 'Revoked too', 'Revoked seats too.'),
  }),
  answer: (args, picture) => pageOf(picture, Seats, { ...args, includeInactive: args.includeRevoked }),
});
