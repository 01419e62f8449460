import { defineCommand } from '../../../../kernel/referee/command';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import { id, int, maybe, oneOf, record, time } from '../../../../kernel/input/shapes';
import { COMBAT_RULES } from '../../content/rules/combat';
import { DEFAULT_ACTIONS } from './choice';
import { Encounters, findFight } from './encounter';
import { resolveRound, secondsAfter, setTimer } from './progress';
import { viewEncounter } from './encounter-queries';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export const deadlineSet = defineCommand({
  name: 'centuryDeadlineSet',
  by: 'GM',
  input: record({
    encounterId: id,
    round: maybe(int()),
    deadline: maybe(time),
    roundSeconds: maybe(int(1, YEAR_SECONDS)),
    defaultAction: maybe(oneOf(DEFAULT_ACTIONS)),
  }),
  decide(input, scene) {
    const { deadline, roundSeconds } = input;
    const encounter = findFight(scene, input);
    const seconds = deadline === null ? roundSeconds : (Date.parse(deadline) - Date.parse(scene.now)) / 1_000;
    if (seconds !== null && !(seconds > 0 && seconds <= YEAR_SECONDS)) {
      const message = `The deadline must fall within the year ahead; it is now ${scene.now}.`;
      scene.refuse(INVALID_INPUT(message, { field: 'deadline', rule: COMBAT_RULES.deadline }));
    }
    if (!encounter) return undefined;
    return (turn) => {
      const first = roundSeconds === null ? null : secondsAfter(turn.now, roundSeconds);
      const at = deadline ?? first;
      const defaultAction = input.defaultAction ?? encounter.defaultAction;
      setTimer(turn, turn.update(Encounters, encounter.id, { defaultAction }), {
        at,
        roundSeconds,
        idleRounds: 0,
      });
      return { encounter: viewEncounter(turn.picture, encounter.id) };
    };
  },
});

export const roundResolve = defineCommand({
  name: 'centuryRoundResolve',
  by: 'GM',
  input: record({ encounterId: id, round: maybe(int()) }),
  decide(input, scene) {
    const encounter = findFight(scene, input);
    if (!encounter) return undefined;
    return (turn) => {
      resolveRound(turn, encounter, 'GM');
      return { encounter: viewEncounter(turn.picture, encounter.id) };
    };
  },
});
