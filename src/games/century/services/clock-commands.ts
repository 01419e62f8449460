import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { about } from '../../../kernel/input/described';
import { commandInput, id, int, list, record } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { viewCampaign } from '../../../kernel/queries/campaign';
import { defineQuery } from '../../../kernel/referee/query';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import type { Scene } from '../../../kernel/referee/scene';
import { readEach } from '../../../kernel/state/source';
import type { Documents } from '../../../kernel/state/state';
import type { Turn } from '../../../kernel/referee/turn';
import type { EraKey } from '../content/eras';
import { byAudience } from './by-audience';
import { type CenturyCharacter, Characters, healthOf, isKnockedOut } from './character';
import { clockOf, Clocks, knockedOutIds, type Time, timeOf } from './clock';
import { fightersChanged } from './combat/upkeep';
import { checkAtLeisure, restoreHealth } from './condition';
import { eraOf } from './eras';
import { wake } from './health-commands';
import { duration, namesOf } from './phrases';

/** Far past any campaign, and low enough that the end of any knockout still fits a GraphQL Int. */
const LAST_MINUTE = 2_000_000_000;

const HEALING = {
  NONE: { minutes: 240, health: 1 },
  FIRST_AID: { minutes: 180, health: 1 },
  MEDICAL: { minutes: 240, health: 2 },
};

export interface ClockReading extends Time {
  era: EraKey;
}

export interface Sleeper {
  character: CharacterRef;
  regained: number;
  health: number;
  carriedSleepMinutes: number;
}

const readClock = (documents: Documents): ClockReading => ({ ...timeOf(documents), era: eraOf(documents) });

const tellTime = ({ day, time }: Time) => `It is ${time} on day ${day}.`;

export const ClockAdvanced = defineEvent<{ minutes: number; clock: ClockReading }>(
  'century.clock.advanced',
  ({ minutes, clock }) => `The clock moves on ${duration(minutes)}. ${tellTime(clock)}`,
);

interface Sleep {
  minutes: number;
  sleepers: Sleeper[];
  clock: ClockReading;
}

const sleepLines = ({ minutes, sleepers, clock }: Sleep) => [
  `${namesOf(sleepers.map(({ character }) => character))} ${sleepers.length === 1 ? 'sleeps' : 'sleep'} for ${duration(minutes)}.`,
  ...sleepers
    .filter(({ regained }) => regained > 0)
    .map(({ character, regained }) => `${character.name} regains ${regained} health.`),
  tellTime(clock),
];

export const SleepTaken = defineEvent<Sleep>('century.sleep.taken', (sleep) => sleepLines(sleep).join(' '), {
  lines: sleepLines,
});

function checkClock(scene: Scene, minutes: number): void {
  if (clockOf(scene.state).minutes + minutes <= LAST_MINUTE) return;
  scene.refuse(
    INVALID_INPUT(`That would take the clock past its limit of ${LAST_MINUTE} minutes.`, {
      field: 'minutes',
    }),
  );
}

function moveClock(turn: Turn, minutes: number): ClockReading {
  const clock = clockOf(turn.state);
  turn.put(Clocks, { ...clock, minutes: clock.minutes + minutes });
  return readClock(turn.state);
}

const isDue = ({ wakesAt }: CenturyCharacter, minute: number) => wakesAt !== null && wakesAt <= minute;

function wakeThoseDue(turn: Turn): void {
  const { minutes } = clockOf(turn.state);
  const dueIds = turn.state
    .requireMany(Characters, knockedOutIds(turn.state))
    .filter((character) => isDue(character, minutes))
    .map(({ id }) => id);
  for (const id of dueIds) wake(turn, id);
  fightersChanged(turn, dueIds);
}

/** Sleep that starts now; the clock has yet to move. */
function sleep(turn: Turn, sleeper: CenturyCharacter, minutes: number): Sleeper {
  const { id, carriedSleepMinutes } = sleeper;
  const block = HEALING[sleeper.care ?? 'NONE'];
  // Coming round and healing happen in the order of their times, or splitting a sleep could change its worth.
  const untilHealing = Math.min(minutes, block.minutes - carriedSleepMinutes);
  if (isDue(sleeper, clockOf(turn.state).minutes + untilHealing)) wake(turn, id);

  const slept = carriedSleepMinutes + minutes;
  turn.update(Characters, id, { carriedSleepMinutes: slept % block.minutes });
  const regained = restoreHealth(turn, id, Math.floor(slept / block.minutes) * block.health, 'Sleep');
  if (regained > 0 && isKnockedOut(turn.state.require(Characters, id))) wake(turn, id);

  const rested = turn.state.require(Characters, id);
  return {
    character: refTo(rested),
    regained,
    health: healthOf(rested),
    carriedSleepMinutes: rested.carriedSleepMinutes,
  };
}

export const clockAdvance = defineCommand({
  name: 'centuryClockAdvance',
  by: 'GM',
  openCaption: true,
  input: commandInput('Time that passes.', {
    minutes: about(int(1), 'Minutes', 'How long, from 1.'),
  }),
  decide({ minutes }, scene) {
    checkClock(scene, minutes);
    return (turn) => {
      turn.emit(ClockAdvanced, { minutes, clock: moveClock(turn, minutes) });
      wakeThoseDue(turn);
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});

export const sleepTake = defineCommand({
  name: 'centurySleepTake',
  by: 'GM',
  openCaption: true,
  handlesHidden: true,
  input: commandInput('A sleep, for one character or many.', {
    characterIds: about(list(id), 'Who sleeps', 'Who sleeps: up to 100, all at the same time.'),
    minutes: about(int(1), 'Minutes', 'How long, from 1.'),
  }),
  decide({ characterIds, minutes }, scene) {
    checkClock(scene, minutes);
    if (characterIds.length === 0)
      scene.refuse(INVALID_INPUT('Name someone who sleeps.', { field: 'characterIds' }));
    const characters = readEach([...characterIds.entries()], ([index, characterId]) => {
      const field = `characterIds.${index}`;
      if (characterIds.indexOf(characterId) < index) {
        return scene.refuse(INVALID_INPUT('A sleeper is named twice.', { field }));
      }
      const character = scene.findInPlay(Characters, characterId, field);
      if (character) checkAtLeisure(scene, character, 'sleep', field);
      return character;
    }).filter((character) => character !== undefined);

    return (turn) => {
      const groups = byAudience(characters).map((group) => group.map((one) => sleep(turn, one, minutes)));
      const clock = moveClock(turn, minutes);
      // The clock is public, even when every sleeper is a secret.
      if (characters.every(({ visibility }) => visibility !== 'OPEN'))
        turn.emit(ClockAdvanced, { minutes, clock });
      for (const sleepers of groups) turn.emit(SleepTaken, { minutes, sleepers, clock });
      wakeThoseDue(turn);
      return { campaign: viewCampaign(turn.picture) };
    };
  },
});

export const clock = defineQuery({
  name: 'centuryClock',
  args: record({}),
  answer: (_args, picture) => readClock(picture),
});
