import {
  SeatCreated,
  SeatRevoked,
  SeatUpdated,
  seatCreate,
  seatHandOver,
  seatRevoke,
  seatUpdate,
} from '../../../kernel/commands/seats';
import { keepNewToken, keepNoToken, SeatTokenReissued, seatTokenReissue } from '../../campaigns/seats';
import { field, object, optional } from '../decorators';
import { mutation } from '../operations';
import { Event, event } from '../types/event';
import { Payload } from '../types/payload';
import { Seat } from '../types/seat';

@object('The result of a command about a seat.')
class SeatPayload extends Payload {
  @optional(() => Seat, 'The seat afterwards.')
  seat!: Seat | null;
}

@object('The result of adding a seat.')
class SeatCreatePayload extends SeatPayload {
  @optional(() => String, "The seat's token. It is shown once: a repeat under the same key returns null.")
  token!: string | null;
}

@object('The result of reissuing a token.')
class SeatTokenReissuePayload extends SeatCreatePayload {}

@event(SeatCreated, 'A seat was added. This is public, since a GM could use a seat to peek.')
export class SeatCreatedEvent extends Event {
  @field(() => Seat, 'The new seat.')
  seat!: Seat;
}

@event(SeatUpdated, "A seat's name, role or `externalId` was changed.")
export class SeatUpdatedEvent extends Event {
  @field(() => Seat, 'The seat afterwards.')
  seat!: Seat;

  @field(() => Seat, 'The seat as it was.')
  former!: Seat;
}

@event(SeatRevoked, 'A seat was taken away.')
export class SeatRevokedEvent extends Event {
  @field(() => Seat, 'The revoked seat.')
  seat!: Seat;
}

@event(
  SeatTokenReissued,
  "A seat's token was replaced. This is public, since a GM could use the new one to peek.",
)
export class SeatTokenReissuedEvent extends Event {
  @field(() => Seat, 'The seat with the new token.')
  seat!: Seat;
}

export const seatResolvers = [
  mutation(seatCreate, {
    description: 'Adds a seat and gives its token. GM only.',
    payload: SeatCreatePayload,
    keep: keepNewToken,
  }),
  mutation(seatUpdate, {
    description:
      "Changes a seat's name, role or `externalId`. A seat that can no longer play keeps its characters, for the GM " +
      'to play or reassign, with the warning CHARACTERS_LEFT. GM only. LAST_GM.',
    payload: SeatPayload,
  }),
  mutation(seatHandOver, {
    description:
      "Hands over the GM's chair: the seat becomes a GM and you step down, in one command. GM only.",
    payload: SeatPayload,
  }),
  mutation(seatRevoke, {
    description:
      'Takes a seat away for good. Its characters stay, for the GM to play or reassign. GM only. LAST_GM.',
    payload: SeatPayload,
    keep: keepNoToken,
  }),
  mutation(seatTokenReissue, {
    description:
      'Replaces a token; the old one stops working at once. The GM may do it for any seat, and a player for their own.',
    payload: SeatTokenReissuePayload,
    keep: keepNewToken,
  }),
];
