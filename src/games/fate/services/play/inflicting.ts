import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import type { Turn } from '../../../../kernel/referee/turn';
import { ended, titled } from '../../../../kernel/text/phrases';
import { Characters } from '../character';
import { changeCondition, conditionOf } from './condition-document';
import { suffer, type Wound, type WoundTrack } from './wound-track';

export interface WoundChange {
  character: CharacterRef;
  wound: Wound;
  track: WoundTrack;
  /** The GM's, or null for a wound from an exchange. */
  woundCause: string | null;
}

export const because = (sentence: string, cause: string | null): string =>
  ended(cause === null ? sentence : `${sentence}: ${cause}`);

interface WoundTaking extends WoundChange {
  alreadyTold: boolean;
}

export const WoundTaken = defineEvent<WoundTaking>(
  'fate.wound.taken',
  ({ character, wound, woundCause: cause }) => because(`${character.name} is ${titled(wound)}`, cause),
  { bookkeeping: ({ alreadyTold }) => alreadyTold },
);

export function inflict(
  turn: Turn,
  characterId: string,
  hit: Wound,
  telling: Pick<WoundTaking, 'woundCause' | 'alreadyTold'>,
): void {
  const { wound, track } = suffer(conditionOf(turn.state, characterId), hit);
  changeCondition(turn, characterId, track);
  turn.emit(WoundTaken, {
    character: refTo(turn.state.require(Characters, characterId)),
    wound,
    track,
    ...telling,
  });
}
