import * as v from 'valibot';
import { defineKind } from '../../../../kernel/state/documents';
import { toldApart } from '../../../../kernel/text/names';
import type { Viewer } from '../../../../kernel/secrets/audiences';
import type { Documents, State } from '../../../../kernel/state/state';
import { int } from '../../../../kernel/input/shapes';
import { shown } from '../../../../kernel/secrets/veil';
import { type CenturyCharacter, Characters, isKnockedOut } from '../character';
import { situationShape } from './encounter';
import { refIn, rollIn, sightOf } from './masks';
import { refShape, rollShape } from './report';

export const RUNNER_STATUSES = ['RUNNING', 'ESCAPED', 'CAUGHT'] as const;
export type RunnerStatus = (typeof RUNNER_STATUSES)[number];

export const TRAVELS = ['ON_FOOT', 'DRIVING', 'FLYING'] as const;
export type Travel = (typeof TRAVELS)[number];

const legShape = v.object({
  number: int(0),
  sprints: v.array(
    v.object({
      character: refShape,
      pursuing: v.boolean(),
      roll: v.nullable(rollShape),
      total: v.number(),
      madeIt: v.boolean(),
    }),
  ),
  fates: v.array(v.object({ character: refShape, status: v.picklist(RUNNER_STATUSES) })),
});
export type Leg = v.InferOutput<typeof legShape>;
export type Sprint = Leg['sprints'][number];
export type Fate = Leg['fates'][number];

const shape = v.object({
  id: v.string(),
  /** The next to be rolled, from 1. */
  leg: int(0),
  runners: v.array(v.object({ characterId: v.string(), status: v.picklist(RUNNER_STATUSES) })),
  pursuerIds: v.array(v.string()),
  travel: v.optional(v.picklist(TRAVELS), 'ON_FOOT'),
  situations: v.optional(v.array(v.object({ characterId: v.string(), ...situationShape.entries })), []),
  lastLeg: v.nullish(legShape, null),
});
export type Chase = v.InferOutput<typeof shape>;

export const stillRunning = ({ runners }: Chase): string[] =>
  runners.filter(({ status }) => status === 'RUNNING').map(({ characterId }) => characterId);

export const everyoneIn = ({ runners, pursuerIds }: Chase): string[] => [
  ...runners.map(({ characterId }) => characterId),
  ...pursuerIds,
];

export const underWay = (chase: Chase): boolean => stillRunning(chase).length > 0;

export const canRun = (character: CenturyCharacter): boolean =>
  !character.retired && !isKnockedOut(character) && character.encounterId === null;

const sightIn = (chase: Chase, viewer: Viewer, state: State) => sightOf(state, viewer, everyoneIn(chase));

export const Chases = defineKind<Chase>({
  name: 'century.chase',
  noun: 'chase',
  shape,
  active: underWay,
  knownTo: 'everyone',
  fields: {
    ...shown('id', 'leg', 'travel'),
    situations(chase, viewer, state) {
      const { knows } = sightIn(chase, viewer, state);
      return chase.situations.filter(({ characterId }) => knows(characterId));
    },
    lastLeg(chase, viewer, state) {
      const { lastLeg } = chase;
      const sight = sightIn(chase, viewer, state);
      const isKnown = ({ character }: Sprint | Fate) => sight.knows(character.id);
      return (
        lastLeg && {
          ...lastLeg,
          sprints: lastLeg.sprints.filter(isKnown).map((sprint) => rollIn(sight, sprint)),
          fates: lastLeg.fates
            .filter(isKnown)
            .map((fate) => ({ ...fate, character: refIn(sight, fate.character) })),
        }
      );
    },
    runners(chase, viewer, state) {
      const { knows } = sightIn(chase, viewer, state);
      return chase.runners.filter(({ characterId }) => knows(characterId));
    },
    pursuerIds: (chase, viewer, state) => chase.pursuerIds.filter(sightIn(chase, viewer, state).knows),
  },
});

/** The chase under way in which the character runs or pursues, if any. */
export const chaseOf = (documents: Documents, characterId: string): Chase | undefined =>
  documents.list(Chases).find((chase) => [...stillRunning(chase), ...chase.pursuerIds].includes(characterId));

/** Some of those in a chase, under the names that tell them from any namesakes in it. */
export const castOf = (state: State, chase: Chase, ids: readonly string[]): CenturyCharacter[] =>
  toldApart(state.requireMany(Characters, everyoneIn(chase))).filter(({ id }) => ids.includes(id));
