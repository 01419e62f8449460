import * as v from 'valibot';
import { type CharacterRef, playerOf, refTo } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { about, commandInput, int, maybe, record } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import { defineQuery } from '../../../../kernel/referee/query';
import type { Turn } from '../../../../kernel/referee/turn';
import { type Audience, reaches } from '../../../../kernel/secrets/audiences';
import { shown } from '../../../../kernel/secrets/veil';
import { defineKind } from '../../../../kernel/state/documents';
import { readEach } from '../../../../kernel/state/source';
import type { Documents } from '../../../../kernel/state/state';
import { ended, span } from '../../../../kernel/text/phrases';
import { Characters, type FateCharacter, namesOf } from '../character';
import { type Fight, fightOf, Fights, yetToAct } from '../fight/documents';
import { moveFightOn, pass } from '../fight/rounds';
import { secondsAfter, YEAR_SECONDS } from '../time';
import { type Check, checkAudience, Checks, isPending, partiesTo } from './check-document';
import { conditionOf } from './condition-document';
import {
  answerInvocation,
  type Invocation,
  invocationAudience,
  invocationOf,
  Invocations,
} from './invocation-document';
import { unfinishedBy } from './latest-roll';
import { bestDefenceOf } from './roll-arithmetic';
import { allStand, settle, withStanding } from './settling';
import { answerCheck, isBlind } from './throwing';

// How long the table waits for a player in play, and what is done for one who stays silent.

export const PlayDeadlines = defineKind({
  name: 'fate.play-deadline',
  noun: 'time limit',
  knownTo: 'everyone',
  fields: shown('id', 'answerSeconds'),
  shape: v.object({ id: v.string(), answerSeconds: int(1, YEAR_SECONDS) }),
});

export const PlayDeadlineSet = defineEvent<{ answerSeconds: number | null }>(
  'fate.play-deadline.set',
  ({ answerSeconds }) =>
    answerSeconds === null
      ? 'There is no time limit in play.'
      : `In play, a player has ${span(answerSeconds)} to answer. After that their character defends, stands on the roll, passes, or gives in to the GM's invocation.`,
  { bookkeeping: true },
);

export const PlayDeadlinePassed = defineEvent<{ absent: CharacterRef[] }>(
  'fate.play-deadline.passed',
  ({ absent }) => ended(`Time is up${absent.length > 0 ? ` for ${namesOf(absent)}` : ''}`),
  { bookkeeping: true },
);

/** `subjectId` names a check, an invocation or a fight. */
const timerShape = v.object({ id: v.string(), subjectId: v.string(), at: v.nullable(v.string()) });
type Timer = v.InferOutput<typeof timerShape>;

function audienceOfTimer(state: Documents, { subjectId }: Timer): Audience | null {
  const [check, invocation] = [state.get(Checks, subjectId), state.get(Invocations, subjectId)];
  if (check) return checkAudience(state, check);
  return invocation ? invocationAudience(state, invocation) : null;
}

export const PlayTimers = defineKind<Timer>({
  name: 'fate.play-timer',
  noun: 'deadline',
  shape: timerShape,
  knownTo: (timer, viewer, state) => reaches(audienceOfTimer(state, timer), viewer),
  fields: shown('id', 'subjectId', 'at'),
  deadline: {
    at: ({ at }) => at,
    lift: (timer) => ({ ...timer, at: null }),
    expire(timer, turn: Turn) {
      const fight = turn.state.get(Fights, timer.subjectId);
      if (fight) return passForTheSilent(turn, fight);
      const [check, invocation] = [
        turn.state.get(Checks, timer.subjectId),
        turn.state.get(Invocations, timer.subjectId),
      ];
      const absent = check
        ? playersAwaited(turn.state, check)
        : turn.state.requireMany(Characters, invocation ? [invocation.characterId] : []);
      turn.announce(PlayDeadlinePassed, { absent: absent.map(refTo) }, audienceOfTimer(turn.state, timer));
      turn.remove(PlayTimers, timer.id);
      if (check && absent.length > 0) timeCheck(turn, playFor(turn, check, absent));
      if (invocation) answerInvocation(turn, invocation, true);
    },
  },
});

export const timerId = (subjectId: string) => `timer:${subjectId}`;

export const deadlineOf = (documents: Documents, subjectId: string): string | null =>
  documents.get(PlayTimers, timerId(subjectId))?.at ?? null;

export const prefetchTimers = (documents: Documents, subjects: readonly { id: string }[]): void =>
  documents.prefetch(
    PlayTimers,
    subjects.map(({ id }) => timerId(id)),
  );

export function stopTimer(turn: Turn, subjectId: string): void {
  if (turn.state.get(PlayTimers, timerId(subjectId))) turn.remove(PlayTimers, timerId(subjectId));
}

function startTimer(turn: Turn, subjectId: string): void {
  const limit = turn.state.get(PlayDeadlines);
  if (limit)
    turn.put(PlayTimers, {
      id: timerId(subjectId),
      subjectId,
      at: secondsAfter(turn.now, limit.answerSeconds),
    });
  else stopTimer(turn, subjectId);
}

/** The GM is never timed. Nor is a masked NPC where the table would see, since who has borrowed them is a secret. */
function playersAwaited(state: Documents, check: Check): FateCharacter[] {
  if (!isPending(check)) return [];
  const undecided = check.sides
    .filter((side) => !side.stands && !isBlind(side))
    .map(({ characterId }) => characterId);
  return state
    .requireMany(
      Characters,
      check.status === 'UNANSWERED' && check.opponentId ? [check.opponentId] : undecided,
    )
    .filter(
      (character) => playerOf(character) !== null && (character.visibility === 'OPEN' || check.insiderIds),
    );
}

/** Follows every change to a check. `afresh` is for a change that gives the players something new to think about. */
export function timeCheck(turn: Turn, check: Check, { afresh = false } = {}): void {
  if (check.opponentId === null) return;
  if (playersAwaited(turn.state, check).length === 0) stopTimer(turn, check.id);
  else if (afresh || deadlineOf(turn.state, check.id) === null) startTimer(turn, check.id);
  followFight(turn, check.fightId);
}

const playersYetToAct = (state: Documents, fight: Fight): FateCharacter[] =>
  fight.over
    ? []
    : state
        .requireMany(Characters, yetToAct(state, fight))
        .filter((fighter) => playerOf(fighter) !== null && fighter.visibility === 'OPEN');

/** Follows every change to a fight of many or to one of its exchanges. The players have one time limit for each round. */
export function followFight(turn: Turn, fightId: string | null, { afresh = false } = {}): void {
  const fight = fightId === null ? undefined : turn.state.get(Fights, fightId);
  if (!fight || fight.over) return;
  const { calledOff, newRound } = moveFightOn(turn, fight);
  for (const { id } of calledOff) stopTimer(turn, id);
  if (playersYetToAct(turn.state, turn.state.require(Fights, fight.id)).length === 0)
    stopTimer(turn, fight.id);
  else if (afresh || newRound || deadlineOf(turn.state, fight.id) === null) startTimer(turn, fight.id);
}

function passForTheSilent(turn: Turn, fight: Fight): void {
  const absent = playersYetToAct(turn.state, fight);
  turn.announce(PlayDeadlinePassed, { absent: absent.map(refTo) });
  stopTimer(turn, fight.id);
  for (const fighter of absent) pass(turn, fight.id, fighter);
  followFight(turn, fight.id);
}

export function timeInvocation(turn: Turn, { id, characterId }: Invocation): void {
  if (playerOf(turn.state.require(Characters, characterId)) === null) stopTimer(turn, id);
  else startTimer(turn, id);
}

/** A new player has the full time, and an NPC who goes back to the GM has no limit. */
export function reassigned(turn: Turn, character: FateCharacter): void {
  const checks = turn.state
    .list(Checks)
    .filter((check) => isPending(check) && partiesTo(check).includes(character.id));
  readEach(checks, (check) => {
    const awaited = playersAwaited(turn.state, check).some(({ id }) => id === character.id);
    timeCheck(turn, check, { afresh: awaited });
  });
  const invocation = invocationOf(turn.state, character.id);
  if (invocation) timeInvocation(turn, invocation);
  followFight(turn, fightOf(turn.state, character.id)?.id ?? null);
}

function defenceOf(character: FateCharacter, { exchange, sides: [first] }: Check): string {
  if (!exchange) return first.insiderIds === null ? first.skill : 'Alertness';
  return bestDefenceOf(character);
}

function playFor(turn: Turn, waiting: Check, absent: FateCharacter[]): Check {
  let check = waiting;
  const [opponent] = absent;
  if (check.status === 'UNANSWERED' && opponent) {
    const busy = unfinishedBy(turn.state, opponent.id, check.fightId).length > 0;
    if (conditionOf(turn.state, opponent.id).takenOut || busy) return settle(turn, check);
    const skill = defenceOf(opponent, check);
    check = answerCheck(turn, check, opponent, {
      skill,
      modifier: 0,
      faces: null,
      dodge: null,
      visibility: null,
    });
  }
  check = turn.put(Checks, withStanding(check, ...absent.map(({ id }) => id)));
  return allStand(check) ? settle(turn, check) : check;
}

export const playDeadline = defineQuery({
  name: 'fatePlayDeadline',
  args: record({}),
  answer: (_, picture) => picture.get(PlayDeadlines)?.answerSeconds ?? null,
});

export const playDeadlineSet = defineCommand({
  name: 'fatePlayDeadlineSet',
  by: 'GM',
  input: commandInput('How long the table waits for a player in play.', {
    answerSeconds: about(
      maybe(int(1, YEAR_SECONDS)),
      'A player has',
      'The seconds that a player has each time that they are awaited. Null for no limit. At most a year.',
      {
        hint: 'When time is up, their character defends, stands on the roll, or gives in to your invocation.',
      },
    ),
  }),
  decide:
    ({ answerSeconds }) =>
    (turn) => {
      if (answerSeconds === null) turn.remove(PlayDeadlines, PlayDeadlines.name);
      else turn.put(PlayDeadlines, { id: PlayDeadlines.name, answerSeconds });
      readEach(turn.state.list(Checks).filter(isPending), (check) =>
        timeCheck(turn, check, { afresh: true }),
      );
      readEach(turn.state.list(Invocations), (invocation) => timeInvocation(turn, invocation));
      readEach(turn.state.list(Fights), ({ id }) => followFight(turn, id, { afresh: true }));
      turn.emit(PlayDeadlineSet, { answerSeconds });
      return { answerSeconds };
    },
});
