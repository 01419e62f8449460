import type { CharacterRef } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { ended } from '../../../../kernel/text/phrases';
import { diceOrTotal, namesOf } from '../phrases';
import type { Fate, Sprint, Travel } from './chase-document';

const CHASES = { ON_FOOT: 'A chase', DRIVING: 'A car chase', FLYING: 'A chase through the air' };

export const ChaseStarted = defineEvent<{
  chaseId: string;
  travel: Travel;
  runners: CharacterRef[];
  pursuers: CharacterRef[];
}>('century.chase.started', ({ travel, runners, pursuers }) =>
  ended(`${CHASES[travel]} is on: ${namesOf(pursuers)} after ${namesOf(runners)}`),
);

const FATES = { RUNNING: 'runs on', ESCAPED: 'gets away', CAUGHT: 'is caught' };

export const ChaseRolled = defineEvent<{ chaseId: string; leg: number; sprints: Sprint[]; fates: Fate[] }>(
  'century.chase.rolled',
  ({ leg, sprints, fates }) =>
    [
      `The chase, leg ${leg}.`,
      ...sprints.map(
        ({ character, pursuing, roll, total }) =>
          `${character.name} ${pursuing ? 'pursues' : 'runs'}: ${diceOrTotal(roll, total)}.`,
      ),
      ...fates.map(({ character, status }) => `${character.name} ${FATES[status]}.`),
    ].join(' '),
  {
    lines: ({ leg, sprints, fates }) => [
      `The chase, leg ${leg}: ${fates.map(({ character, status }) => `${character.name} ${FATES[status]}`).join('; ')}.`,
      ...sprints.map(
        ({ character, pursuing, roll, total, madeIt }) =>
          `${character.name} ${madeIt ? 'makes it' : 'falls short'} — ${pursuing ? 'pursues' : 'runs'}: ${diceOrTotal(roll, total)}.`,
      ),
    ],
  },
);

export const ChaseAbandoned = defineEvent<{ chaseId: string; runners: CharacterRef[] }>(
  'century.chase.abandoned',
  ({ runners }) => `The pursuers give up, and let ${namesOf(runners)} go.`,
);
