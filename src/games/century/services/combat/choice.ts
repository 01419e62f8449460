import * as v from 'valibot';
import { RANGES, STATS } from '../../content/stats';
import { LUCKS } from '../rolling';
import { MODES } from './hits';

/** What is played for the absent: everything that needs no more than an opponent. */
export const DEFAULT_ACTIONS = [...MODES, 'TAKE_COVER', 'FLEE'] as const;
export const PLAYED_ACTIONS = [...DEFAULT_ACTIONS, 'HELP', 'OTHER'] as const;
export const ACTIONS = [...PLAYED_ACTIONS, 'RANDOM'] as const;
export type DefaultAction = (typeof DEFAULT_ACTIONS)[number];
export type PlayedAction = (typeof PLAYED_ACTIONS)[number];
export type Action = (typeof ACTIONS)[number];

export const ACTION_NAMES: Record<Action, string> = {
  ALL_OUT: 'All-Out attack',
  CAREFUL: 'Careful attack',
  DEFEND: 'Defend',
  TAKE_COVER: 'Take cover',
  FLEE: 'Flee',
  HELP: 'Help',
  OTHER: 'Do something else',
  RANDOM: 'Leave to chance',
};

export const choiceShape = v.object({
  action: v.picklist(ACTIONS),
  range: v.picklist(RANGES),
  targetId: v.nullable(v.string()),
  secondTargetId: v.nullable(v.string()),
  disarm: v.boolean(),
  unarmed: v.optional(v.boolean(), false),
  itemId: v.nullable(v.string()),
  ability: v.nullable(v.object({ stat: v.picklist(STATS), knack: v.nullable(v.string()) })),
  luck: v.nullable(v.picklist(LUCKS)),
  note: v.nullable(v.string()),
  faces: v.nullable(v.array(v.number())),
  insultFaces: v.nullable(v.array(v.number())),
});
/** What a fighter means to do in a round. */
export type Choice = v.InferOutput<typeof choiceShape>;

/** The parts of a choice that tell of the fighter's sheet. A masked fighter's slip leaves them out. */
export type Withheld = Pick<Choice, 'ability' | 'luck' | 'faces' | 'insultFaces'>;
export const NOTHING_WITHHELD: Withheld = { ability: null, luck: null, faces: null, insultFaces: null };

export const plainChoice = (action: Action): Choice => ({
  action,
  range: 'MELEE',
  targetId: null,
  secondTargetId: null,
  disarm: false,
  unarmed: false,
  itemId: null,
  ability: null,
  luck: null,
  note: null,
  faces: null,
  insultFaces: null,
});

export const isAttack = (action: Action): boolean => action === 'ALL_OUT' || action === 'CAREFUL';
export const mayAttack = (action: Action): boolean => isAttack(action) || action === 'RANDOM';
export const isBusy = (action: Action): boolean => action === 'HELP' || action === 'OTHER';
