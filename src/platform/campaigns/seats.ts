import type { EntityManager } from 'typeorm';
import { defineCommand } from '../../kernel/referee/command';
import { findLiveSeat, SEAT_INPUT } from '../../kernel/commands/seats';
import { type Offer, offer, seatChoices } from '../../kernel/forms';
import type { Picture } from '../../kernel/secrets/picture';
import { defineEvent } from '../../kernel/campaign/journal';
import { FORBIDDEN } from '../../kernel/rules/refusals';
import { type Seat, Seats } from '../../kernel/campaign/seats';
import { Turn } from '../../kernel/referee/turn';
import { withCampaign } from '../commands/locking';
import type { Platform } from '../runtime/platform';
import { dropToken, issueToken } from '../auth/tokens';

// Public, since a GM could use a player's new token to peek.
export const SeatTokenReissued = defineEvent<{ seat: Seat }>(
  'seat.token.reissued',
  ({ seat }) => `${seat.name} has a new link; the old one no longer works.`,
  { bookkeeping: true },
);

export const seatTokenReissue = defineCommand({
  name: 'seatTokenReissue',
  by: 'PLAYER',
  permanent: true,
  input: SEAT_INPUT,
  decide({ seatId }, scene) {
    const seat = findLiveSeat(scene, seatId);
    if (!seat) return undefined;
    if (!scene.byGm && seat.id !== scene.actor.id) {
      scene.refuse(FORBIDDEN("Only the GM may reissue another seat's token.", { field: 'seatId' }));
    }
    return (turn) => {
      turn.emit(SeatTokenReissued, { seat });
      return { seat };
    };
  },
});

/** What a server offers that an embedded table does not. */
export const serverActions = (picture: Picture): Offer[] => [
  offer(seatTokenReissue, {
    label: 'Make a new link',
    group: 'Seats',
    hint: 'For a link that is lost, or that someone else has seen. The table is told.',
    confirm: 'The old link stops working at once, on every device. Go on?',
    ask(form) {
      const { viewer } = picture;
      form.ask('seatId', {
        choices: seatChoices(picture, ({ id }) => viewer?.role === 'GM' || id === viewer?.id),
      });
    },
  }),
];

export const keepNewToken = async (manager: EntityManager, { seat }: { seat: Seat }, campaignId: string) => ({
  token: await issueToken(manager, campaignId, seat.id),
});

export async function keepNoToken(
  manager: EntityManager,
  { seat }: { seat: Seat },
  campaignId: string,
): Promise<undefined> {
  await dropToken(manager, campaignId, seat.id);
}

/** For whoever has the database: a new token for the seat with this id or externalId, or else for the first GM. */
export function recoverToken(
  platform: Platform,
  campaignId: string,
  seatId?: string,
): Promise<{ seat: Seat; token: string } | undefined> {
  return withCampaign(platform, campaignId, async ({ manager, decide, write }) => {
    const decided = await decide((world) => {
      const turn = new Turn(world, null);
      const seat = turn.state
        .list(Seats)
        .find(({ id, externalId, role }) =>
          seatId === undefined ? role === 'GM' : [id, externalId].includes(seatId),
        );
      if (!seat) return undefined;
      turn.emit(SeatTokenReissued, { seat });
      return {
        seat,
        changes: turn.finish(seatTokenReissue.name, { actor: null, onBehalfOf: null, via: null }, false),
      };
    });
    if (!decided) return undefined;
    await write(decided.changes);
    return { seat: decided.seat, token: await issueToken(manager, campaignId, decided.seat.id) };
  });
}
