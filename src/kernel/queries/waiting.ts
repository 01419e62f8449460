import { requestWaits } from '../actions/requests';
import type { Sheet } from '../campaign/characters';
import { canPlay, type Seat, Seats } from '../campaign/seats';
import { nameOf, type OwnedOffer } from '../forms/offer';
import { sheetOrMask, type Wait } from '../game';
import { record } from '../input/shapes';
import { defineQuery } from '../referee/query';
import { isMask } from '../secrets/visibility';
import { readEach } from '../state/source';
import { dueTallies } from '../tallies/due';
import { withoutReordering } from '../text/direction';
import { deskOf, offersFor, type Showing, WHOLE_FORMS } from './actions';

export interface Awaited<View = unknown> {
  seat: Seat | null;
  character: Sheet | null;
  subjectId: string | null;
  mutation: string;
  summary: string;
  deadline: string | null;
  actions: View[];
}

function ends({ mutation, subjectId, characterId, actionNames }: Wait, offered: OwnedOffer): boolean {
  const named = actionNames ? actionNames.includes(nameOf(offered)) : offered.command.name === mutation;
  const forAnother = offered.given?.characterId !== undefined && offered.given.characterId !== characterId;
  return (
    named && (subjectId === undefined || offered.subjectId === subjectId) && !(characterId && forAnother)
  );
}

/** With no `showing`, the waits come without their actions. */
export const waitingOnShowing = <View = never>(showing?: Showing<View>) =>
  defineQuery({
    name: 'waitingOn',
    args: record({}),
    answer(_, picture, context): Awaited<View>[] {
      const { game } = context;
      const { viewer } = picture;
      const waits = readEach(
        [() => requestWaits(game, picture), () => game.waitingOn(picture), () => dueTallies(game, picture)],
        (read) => read(),
      ).flat();
      const live = waits.length > 0 ? picture.list(Seats).filter(canPlay) : [];
      const gm = live.find(({ role }) => role === 'GM') ?? null;

      let ofCampaign: OwnedOffer[] | undefined;
      function actionsFor(wait: Wait): View[] {
        // A GM can stand in for anyone.
        if (!showing || (viewer?.role !== 'GM' && viewer?.id !== wait.seatId)) return [];
        const ending = (offers: OwnedOffer[]) => offers.filter((each) => ends(wait, each));
        const own =
          wait.characterId === null ? [] : ending(offersFor(game, picture, showing, wait.characterId));
        const offers =
          own.length > 0 ? own : ending((ofCampaign ??= offersFor(game, picture, showing, null)));
        return readEach(offers, (each) => showing.show(each, deskOf(picture, context)));
      }

      return readEach(waits, (wait) => {
        const { seatId, characterId, subjectId = null, mutation, summary, deadline = null } = wait;
        const character = characterId === null ? null : picture.character(game.characters, characterId);
        if (character === undefined) return [];
        // The GM answers for NPCs, and for a player whose seat is gone or only watches. Who plays a masked NPC is a secret.
        const player = character && isMask(character) ? undefined : live.find(({ id }) => id === seatId);
        return {
          seat: player ?? gm,
          character: character && sheetOrMask(game, picture, character),
          subjectId,
          mutation,
          summary: withoutReordering(summary),
          deadline,
          actions: actionsFor(wait),
        };
      }).flat();
    },
  });

export const waitingOn = waitingOnShowing(WHOLE_FORMS);
