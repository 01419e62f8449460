import { century } from './century';
import { common } from './common';
import { fate } from './fate';
import { requests } from './requests';
import { story } from './story';
import { tallies } from './tallies';
import { webhooks } from './webhooks';

/**
 * One good call of every operation, by the scene that it is made in: a mutation's input, or a query's
 * arguments. `Type.field` is a field further in that takes arguments.
 */
export const CALLS = {};
for (const [scene, calls] of [common, story, requests, tallies, webhooks, century, fate].flatMap(
  Object.entries,
)) {
  CALLS[scene] = { ...CALLS[scene], ...calls };
}
