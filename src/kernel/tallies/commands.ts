import { SEEN_BY } from '../forms/people';
import { about, commandInput, flag, id, int, list, maybe, name, oneOf, text, yesNo } from '../input/shapes';
import { defineCommand } from '../referee/command';
import type { Scene } from '../referee/scene';
import type { Turn } from '../referee/turn';
import { LIMITS } from '../rules/limits';
import { INVALID_INPUT, LIMIT_EXCEEDED, NOT_FOUND } from '../rules/refusals';
import { gmAnd } from '../secrets/audiences';
import { findListeners } from '../story/listeners';
import {
  announceLoss,
  announceUpdate,
  readersIn,
  stateOf,
  TallyAdjusted,
  TallyDeleted,
  TallyStarted,
} from './events';
import { MOST_TALLIES, Tallies, type Tally, TALLY_VISIBILITIES } from './tallies';
import { mayAdjust, viewTally } from './views';

const tallyId = about(id, 'Tally', "The tally's id.");

const UNNAMED: Omit<Tally, 'id' | 'name'> = {
  description: null,
  characterId: null,
  value: 0,
  max: null,
  visibility: 'SECRET',
  seatIds: [],
  playersAdjust: false,
  dueAt: null,
};

const findTally = (scene: Scene, wanted: string) =>
  scene.picture.get(Tallies, wanted) ??
  scene.refuse(NOT_FOUND('There is no such tally in this campaign.', { field: 'tallyId' }));

const resultFor = (turn: Turn, { id: made }: Tally) => ({
  tally: viewTally(turn.game, turn.picture, turn.picture.require(Tallies, made)),
});

const invalid = (scene: Scene, field: string, why: string) => scene.refuse(INVALID_INPUT(why, { field }));

/** The moment that lies this many ticks ahead on the game's clock. */
function momentAfter(scene: Scene, ticks: number): number | undefined {
  const { clock, title } = scene.game;
  if (!clock) return invalid(scene, 'dueIn', `${title} has no clock for a tally to fall due on.`);
  const moment = clock.now(scene.state) + ticks;
  return moment <= LIMITS.balance ? moment : invalid(scene, 'dueIn', 'That is past the end of the clock.');
}

const CLEARED_BY = { description: 'clearDescription', max: 'clearMax', dueIn: 'clearDue' } as const;

export const tallySet = defineCommand({
  name: 'tallySet',
  by: 'GM',
  input: commandInput('A new tally, or changes to one. In a change, what is left out stays as it is.', {
    tallyId: about(maybe(id), 'Tally', 'The tally to change. Without it, a new one is started.'),
    name: about(maybe(name), 'Name', 'What it counts. A new tally needs one.', {
      hint: 'Such as Dollars owed to Vane, or Alarm.',
    }),
    characterId: about(
      maybe(id),
      'Whose it is',
      "For a new tally: its character. Without it, it is the campaign's.",
      {
        hint: "Leave it empty for the campaign's own.",
      },
    ),
    value: about(maybe(int(0)), 'Starts at', 'For a new tally: where it starts. By default, 0.'),
    max: about(maybe(int(1)), 'At most', 'The highest that it can go. By default there is none.'),
    description: about(
      maybe(text),
      'Terms',
      'Its terms, or what happens when it fills. No event repeats it.',
    ),
    visibility: about(
      maybe(oneOf(TALLY_VISIBILITIES, 'TallyVisibility')),
      'Who sees it',
      'Who reads it. By default, only the GM.',
      { labels: { PUBLIC: 'Everyone', PRIVATE: "The GM and the character's player", SECRET: 'Only the GM' } },
    ),
    seatIds: about(maybe(list(id, LIMITS.seats)), 'Also show it to', 'All the other seats that read it.', {
      advanced: true,
    }),
    playersAdjust: about(
      maybe(yesNo),
      'Players may move it',
      "Lets the character's player adjust it, or for the campaign's own, any player who reads it. By default, false.",
      { advanced: true },
    ),
    dueIn: about(
      maybe(int(0)),
      'Falls due in',
      "How long from now it falls due, on the campaign's clock: in minutes in The Twentieth Century, and in years in FATE.",
    ),
    clearDescription: about(flag(), 'No terms', 'Removes its description.'),
    clearMax: about(flag(), 'No maximum', 'Removes its maximum.'),
    clearDue: about(flag(), 'No longer due', 'Removes its due date, and so ends the reminder.'),
  }),
  decide(input, scene) {
    const former = input.tallyId === null ? null : findTally(scene, input.tallyId);
    if (former === undefined) return undefined;
    if (former) {
      if (input.value !== null)
        invalid(scene, 'value', 'A tally moves by tallyAdjust, which keeps its ledger.');
      if (input.characterId !== null && input.characterId !== former.characterId)
        invalid(
          scene,
          'characterId',
          'A tally stays with whoever it was started for. Start another instead.',
        );
    } else {
      if (input.name === null) invalid(scene, 'name', 'A new tally needs a name.');
      if (input.characterId !== null)
        scene.findInPlay(scene.game.characters, input.characterId, 'characterId');
      if (scene.state.list(Tallies).length >= MOST_TALLIES)
        scene.refuse(LIMIT_EXCEEDED(`A campaign keeps at most ${MOST_TALLIES} tallies. Delete one first.`));
    }
    for (const [given, clear] of Object.entries(CLEARED_BY)) {
      if (input[clear] && input[given as keyof typeof CLEARED_BY] !== null)
        invalid(scene, clear, `Give ${given} or ${clear}, but not both.`);
    }

    const base = former ?? UNNAMED;
    const dueAt = input.dueIn === null ? base.dueAt : (momentAfter(scene, input.dueIn) ?? null);
    const fields: Omit<Tally, 'id'> = {
      name: input.name ?? former?.name ?? '',
      description: input.clearDescription ? null : (input.description ?? base.description),
      characterId: input.characterId ?? base.characterId,
      value: input.value ?? base.value,
      max: input.clearMax ? null : (input.max ?? base.max),
      visibility: input.visibility ?? base.visibility,
      seatIds: input.seatIds
        ? findListeners(scene, input.seatIds, base.seatIds).map((seat) => seat.id)
        : base.seatIds,
      playersAdjust: input.playersAdjust ?? base.playersAdjust,
      dueAt: input.clearDue ? null : dueAt,
    };
    if (fields.max !== null && fields.value > fields.max)
      invalid(scene, 'max', `It would stand at ${fields.value}, which is past a maximum of ${fields.max}.`);
    if (fields.visibility === 'PRIVATE' && fields.characterId === null)
      invalid(scene, 'visibility', "The campaign's own tally has no player. Name its readers in seatIds.");

    return (turn) => {
      const tally = former ? turn.update(Tallies, former.id, fields) : turn.add(Tallies, fields);
      if (former) announceUpdate(turn, former, tally);
      else turn.announce(TallyStarted, stateOf(turn, tally), readersIn(turn, tally));
      return resultFor(turn, tally);
    };
  },
});

export const tallyAdjust = defineCommand({
  name: 'tallyAdjust',
  by: 'PLAYER',
  input: commandInput('A movement of a tally.', {
    tallyId,
    change: about(int(), 'By how much', 'How far it moves. Negative takes away.', {
      hint: 'A minus sign takes away.',
    }),
    reason: about(maybe(text), 'Why', "Why, for the books: the GM, you and the character's player read it.", {
      seenBy: SEEN_BY.books,
    }),
  }),
  decide({ change, ...input }, scene) {
    const seen = findTally(scene, input.tallyId);
    if (!seen) return undefined;
    if (!mayAdjust(scene.game, scene.picture, seen))
      scene.askGm(`${seen.name} is the GM's to move.`, 'tallyId');
    const [value, max] = [seen.value + change, seen.max ?? LIMITS.balance];
    const stands = `${seen.name} stands at ${seen.value}`;
    if (change === 0) invalid(scene, 'change', 'A change of 0 would not move it.');
    else if (value < 0) invalid(scene, 'change', `${stands}, and cannot go below 0.`);
    else if (change > 0 && value > max) invalid(scene, 'change', `${stands}, and cannot go past ${max}.`);
    return (turn) => {
      const tally = turn.update(Tallies, seen.id, { value });
      turn.reasonSubjectId = tally.characterId;
      turn.announce(TallyAdjusted, { ...stateOf(turn, tally), change }, readersIn(turn, tally));
      return resultFor(turn, tally);
    };
  },
});

export const tallyDelete = defineCommand({
  name: 'tallyDelete',
  by: 'GM',
  input: commandInput('The tally to delete.', { tallyId }),
  decide(input, scene) {
    const tally = findTally(scene, input.tallyId);
    if (!tally) return undefined;
    return (turn) => {
      const last = resultFor(turn, tally);
      turn.remove(Tallies, tally.id);
      turn.announce(TallyDeleted, stateOf(turn, tally), gmAnd());
      announceLoss(turn, tally.id, readersIn(turn, tally), gmAnd());
      return last;
    };
  },
});
