import { about } from '../../../../kernel/input/described';
import { commandInput, int, maybe, oneOf, time } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import { ACTION_WORDS } from '../../content/explanations';
import { COMBAT_RULES } from '../../content/rules/combat';
import { DEFAULT_ACTIONS } from './choice';
import { Encounters, findFight } from './encounter';
import { encounterId, round } from './inputs';
import { resolveRound, secondsAfter, setTimer } from './progress';
import { viewEncounter } from './encounter-queries';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export const deadlineSet = defineCommand({
  name: 'centuryDeadlineSet',
  by: 'GM',
  input: commandInput(
    "A fight's time limits, in place of any before. With neither `deadline` nor `roundSeconds`, it has none.",
    {
      encounterId,
      round,
      deadline: about(
        maybe(time),
        'This round closes at',
        'When this round closes, up to a year ahead. By default, `roundSeconds` from now.',
        { advanced: true },
      ),
      roundSeconds: about(
        maybe(int(1, YEAR_SECONDS)),
        'Each round gets',
        'How long every round gets, up to a year. It stops after 3 rounds running with no declaration.',
      ),
      defaultAction: about(
        maybe(oneOf(DEFAULT_ACTIONS, 'CenturyAction')),
        'Whoever is late will',
        'For the absent who have no standing order: a mode, TAKE_COVER or FLEE. It is DEFEND until changed.',
        { labels: ACTION_WORDS, hint: 'Unless they have left a standing order.' },
      ),
    },
  ),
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
  input: commandInput('A round to resolve without waiting.', {
    encounterId,
    round,
  }),
  decide(input, scene) {
    const encounter = findFight(scene, input);
    if (!encounter) return undefined;
    return (turn) => {
      resolveRound(turn, encounter, 'GM');
      return { encounter: viewEncounter(turn.picture, encounter.id) };
    };
  },
});
