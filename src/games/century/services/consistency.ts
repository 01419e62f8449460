import { checkOnImport } from '../../../kernel/saves/consistency';
import { Encounters } from './combat/encounter';
import { timerId, Timers } from './combat/progress';

export const consistency = [
  checkOnImport(Timers, ({ id, encounterId }, state, refuse) => {
    if (state.get(Encounters, encounterId)?.ending !== null)
      refuse(['encounterId'], 'names no fight under way');
    if (id !== timerId(encounterId))
      refuse(['id'], `must be ${timerId(encounterId)}, by which its fight finds it`);
  }),
];
