import type { GameEvent } from '../campaign/journal';
import { about, id, maybe, record } from '../input/shapes';
import { pageOfEvents, pageOfPlaces } from '../queries/events';
import { emptyPage, mapPage, type Page, pageAmong, pageArgs } from '../queries/paging';
import { defineQuery } from '../referee/query';
import { TallyAdjusted, type TallyMove, TallyStarted } from './events';
import { Tallies } from './tallies';
import { type TallyView, viewTally } from './views';

export const tally = defineQuery({
  name: 'tally',
  args: record({ id: about(id, 'Tally', "The tally's id.") }),
  answer(args, picture, { game }): TallyView | null {
    const seen = picture.get(Tallies, args.id);
    return seen ? viewTally(game, picture, seen) : null;
  },
});

export const tallies = defineQuery({
  name: 'tallies',
  args: record({
    ...pageArgs,
    characterId: about(maybe(id), 'Character', "Only this character's. By default, all."),
  }),
  answer({ characterId, ...page }, picture, { game }): Page<TallyView> {
    if (characterId !== null && !picture.character(game.characters, characterId)) return emptyPage(page);
    const seen = pageAmong(
      { get: (tallyId) => picture.get(Tallies, tallyId), find: (filter) => picture.find(Tallies, filter) },
      { ...page, containing: characterId === null ? undefined : [{ characterId }] },
    );
    return mapPage(seen, (each) => viewTally(game, picture, each));
  },
});

export interface TallyEntry extends Pick<
  GameEvent,
  'revision' | 'occurredAt' | 'actor' | 'reason' | 'undone'
> {
  change: number;
  value: number;
}

function entryOf(event: GameEvent): TallyEntry {
  const { revision, occurredAt, actor, reason, undone } = event;
  const { value, change = value } = event as GameEvent & Pick<TallyMove, 'value'> & Partial<TallyMove>;
  return { change, value, reason, revision, occurredAt, actor, undone };
}

/** The ledger is the tally's own events, so each entry has the readers, the strikes and the undo of its event. */
export const tallyLedger = defineQuery({
  name: 'tallyLedger',
  args: record({ ...pageArgs, tallyId: id }),
  answer({ tallyId, ...page }, picture, { game }): Page<TallyEntry> {
    if (!picture.get(Tallies, tallyId)) return emptyPage(page);
    const types = [TallyStarted.type, TallyAdjusted.type];
    const places = pageOfPlaces(game, picture, { ...page, types, characterId: null, tallyId });
    return mapPage(pageOfEvents(picture, places), entryOf);
  },
});
