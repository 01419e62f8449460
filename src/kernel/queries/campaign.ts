import type { Sheet } from '../campaign/characters';
import { sheetOrMask } from '../game';
import type { Picture, PublicHead } from '../secrets/picture';
import { defineQuery } from '../referee/query';
import { canPlay, type Seat, Seats } from '../campaign/seats';
import { flag, id, maybe, name, record } from '../input/shapes';
import { readEach } from '../state/source';
import { isMask } from '../secrets/visibility';
import { withoutReordering } from '../text/direction';
import { pageArgs, pageOf } from './paging';

export interface CampaignView extends Omit<PublicHead, 'charactersMade'> {
  /** Reading events after this gives only what happens from now on. */
  cursor: string;
}

export function viewCampaign(picture: Pick<Picture, 'campaign'>): CampaignView {
  const { charactersMade, ...head } = picture.campaign;
  return { cursor: `${head.revision}`, ...head };
}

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
  args: record({ ...pageArgs, externalId: maybe(name), includeRevoked: flag() }),
  answer: (args, picture) => pageOf(picture, Seats, { ...args, includeInactive: args.includeRevoked }),
});

export interface Awaited {
  seat: Seat | null;
  character: Sheet | null;
  mutation: string;
  summary: string;
  deadline: string | null;
}

export const waitingOn = defineQuery({
  name: 'waitingOn',
  args: record({}),
  answer(_, picture, { game }): Awaited[] {
    const waits = game.waitingOn(picture);
    const live = waits.length > 0 ? picture.list(Seats).filter(canPlay) : [];
    const gm = live.find(({ role }) => role === 'GM') ?? null;
    return readEach(waits, ({ seatId, characterId, mutation, summary, deadline = null }) => {
      const character = characterId === null ? null : picture.character(game.characters, characterId);
      if (character === undefined) return [];
      // The GM answers for NPCs, and for a player whose seat is gone or only watches. Who plays a masked NPC is a secret.
      const player = character && isMask(character) ? undefined : live.find(({ id }) => id === seatId);
      const sheet = character && sheetOrMask(game, picture, character);
      return [
        { seat: player ?? gm, character: sheet, mutation, summary: withoutReordering(summary), deadline },
      ];
    }).flat();
  },
});
