import { REQUEST_LIMITS } from '../config/limits';
import { Slots } from './slots';
import { UnreadReplies } from './unread-replies';

/** How a replica's callers share it. A caller with no seat counts as a seat and a campaign of its own. */
export class Shares {
  readonly seatQueries = new Slots(REQUEST_LIMITS.queriesPerSeat.max);
  readonly campaignQueries = new Slots(REQUEST_LIMITS.queriesPerCampaign.max);
  /** One for each campaign. */
  readonly heavyRequests = new Slots(1, REQUEST_LIMITS.heavyRequests.max);
  /** One for each campaign. */
  readonly exports = new Slots(1, REQUEST_LIMITS.exportsInFlight.max);
  /** Under one key, since an import has no campaign yet. */
  readonly imports = new Slots(REQUEST_LIMITS.importsInFlight.max);
  readonly unreadReplies = new UnreadReplies();
}

/** Whose share a request uses. */
export interface Owner {
  seat: string;
  campaign: string;
}
