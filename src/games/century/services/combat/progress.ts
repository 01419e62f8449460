import * as v from 'valibot';
import { keepItem } from '../../../../kernel/items/items';
import { defineKind, type Kind } from '../../../../kernel/state/documents';
import type { Turn } from '../../../../kernel/referee/turn';
import { int } from '../../../../kernel/input/shapes';
import { shown } from '../../../../kernel/secrets/veil';
import { COMBAT_LIMITS } from '../../content/rules/combat';
import { Characters } from '../character';
import {
  type Encounter,
  Encounters,
  type Ending,
  fightersOf,
  idsOf,
  isAwaited,
  isPresent,
  isStanding,
  refInFight,
} from './encounter';
import { DeadlineLapsed, DeadlineSet, EncounterEnded } from './events';
import type { Cause } from './report';
import { playRound } from './round';
import { Declarations, discardSlips, isReplay, slipsOf } from './slips';

// What moves a fight on: the last declaration, a deadline, or a side giving out.

const timerShape = v.object({
  id: v.string(),
  encounterId: v.string(),
  /** When the round being declared closes. */
  at: v.nullable(v.pipe(v.string(), v.isoTimestamp())),
  /** How long each later round gets. */
  roundSeconds: v.nullable(int(0)),
  idleRounds: int(0),
});
type Timer = v.InferOutput<typeof timerShape>;

export const Timers: Kind<Timer> = defineKind<Timer>({
  name: 'century.round-timer',
  noun: 'deadline',
  shape: timerShape,
  knownTo: 'everyone',
  fields: shown('id', 'encounterId', 'at', 'roundSeconds', 'idleRounds'),
  deadline: {
    at: (timer) => timer.at,
    expire: (timer, turn: Turn) =>
      resolveRound(turn, turn.state.require(Encounters, timer.encounterId), 'DEADLINE'),
    lift: (timer) => ({ ...timer, at: null }),
  },
});

export const timerId = (encounterId: string): string => `${encounterId}:timer`;

export const secondsAfter = (time: string, seconds: number): string =>
  new Date(Date.parse(time) + seconds * 1_000).toISOString();

/** Replaces the fight's deadline, and tells the table. */
export function setTimer(turn: Turn, encounter: Encounter, timer: Omit<Timer, 'id' | 'encounterId'>): void {
  const { id: encounterId, round, defaultAction } = encounter;
  const { at, roundSeconds } = timer;
  if (at === null) turn.remove(Timers, timerId(encounterId));
  else turn.put(Timers, { id: timerId(encounterId), encounterId, ...timer });
  turn.announce(DeadlineSet, { encounterId, round, deadline: at, roundSeconds, defaultAction });
}

function rewindTimer(turn: Turn, encounter: Encounter): void {
  const timer = turn.state.get(Timers, timerId(encounter.id));
  if (!timer) return;
  turn.remove(Timers, timer.id);
  const { roundSeconds } = timer;
  if (roundSeconds === null) return;
  const { cause, turns = [] } = encounter.lastRound ?? {};
  const idle = cause === 'DEADLINE' && turns.every(({ source }) => source !== 'DECLARATION');
  const idleRounds = idle ? timer.idleRounds + 1 : 0;
  if (idleRounds < COMBAT_LIMITS.idleRounds) {
    setTimer(turn, encounter, { at: secondsAfter(turn.now, roundSeconds), roundSeconds, idleRounds });
  } else turn.announce(DeadlineLapsed, { encounterId: encounter.id, round: encounter.round });
}

export function endFight(turn: Turn, encounter: Encounter, ending: Ending, winningSide: string | null): void {
  const present = idsOf(fightersOf(turn.state, encounter).filter(isPresent));
  discardSlips(turn, encounter.id, present);
  turn.remove(Timers, timerId(encounter.id));
  for (const id of present) turn.update(Characters, id, { encounterId: null });
  const returnedWeapons = encounter.ground.map(({ item, droppedById }) => {
    keepItem(turn, droppedById, item);
    return { character: refInFight(turn.state, encounter, droppedById), itemId: item.id, name: item.name };
  });
  const places = encounter.places.map((place) => ({ ...place, insultBonus: false, situation: null }));
  turn.update(Encounters, encounter.id, { ending, winningSide, places, ground: [] });
  turn.announce(EncounterEnded, { encounterId: encounter.id, ending, winningSide, returnedWeapons });
}

function endIfDecided(turn: Turn, encounter: Encounter): boolean {
  const [side = null, other] = new Set(encounter.places.filter(isStanding).map((place) => place.side));
  if (other !== undefined) return false;
  endFight(turn, encounter, side === null ? 'NOBODY_LEFT' : 'ONE_SIDE_LEFT', side);
  return true;
}

export function resolveRound(turn: Turn, encounter: Encounter, cause: Cause): void {
  const next = playRound(turn, encounter, cause);
  if (!endIfDecided(turn, next)) rewindTimer(turn, next);
}

/**
 * Ends a fight that is decided, or resolves a round that waits on nobody.
 * With everyone on autopilot the GM calls each round, so that no other command plays one by accident.
 */
export function moveOn(turn: Turn, encounter: Encounter): void {
  if (endIfDecided(turn, encounter)) return;
  const { id, places } = encounter;
  const awaited = idsOf(places.filter(places.some(isAwaited) ? isAwaited : isStanding));
  const declarations = slipsOf(turn.state, Declarations, id, idsOf(places));
  if (!isReplay(declarations) && awaited.every((characterId) => declarations.has(characterId))) {
    resolveRound(turn, encounter, 'ALL_DECLARED');
  }
}
