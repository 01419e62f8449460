import * as v from 'valibot';
import { onlySeats, reaches } from '../../../../kernel/secrets/audiences';
import { playerOf } from '../../../../kernel/campaign/characters';
import { digest, randomSecret } from '../../../../kernel/dice/stream';
import { defineKind, type Kind } from '../../../../kernel/state/documents';
import type { Documents } from '../../../../kernel/state/state';
import type { Turn } from '../../../../kernel/referee/turn';
import { shown } from '../../../../kernel/secrets/veil';
import { Characters } from '../character';
import { type Choice, choiceShape, NOTHING_WITHHELD } from './choice';

// Sealed choices. That a slip exists is public; what is on it is not.

const shape = v.object({
  id: v.string(),
  characterId: v.string(),
  commitment: v.string(),
  /** True if it was revealed, and an undo has handed it back in. */
  kept: v.optional(v.boolean(), false),
  /** Null once veiled. */
  sealed: v.nullable(
    v.object({ seatId: v.string(), choice: choiceShape, salt: v.string(), contents: v.string() }),
  ),
});
export type Slip = v.InferOutput<typeof shape>;

const slipKind = (name: string, noun: string) =>
  defineKind<Slip>({
    name,
    noun,
    shape,
    neverExported: true,
    knownTo: 'everyone',
    fields: {
      ...shown('id', 'characterId', 'commitment', 'kept'),
      sealed({ characterId, sealed }, viewer, state) {
        const playerId = playerOf(state.require(Characters, characterId));
        return sealed && reaches(onlySeats(sealed.seatId, playerId), viewer) ? sealed : null;
      },
    },
  });

export const Declarations = slipKind('century.declaration', 'declaration');
export const StandingOrders = slipKind('century.standing-order', 'standing order');
export const SLIPS = [Declarations, StandingOrders];

const slipId = (kind: Kind<Slip>, encounterId: string, characterId: string) =>
  `${encounterId}:${characterId}${kind === StandingOrders ? ':order' : ''}`;

/** By character id. */
export function slipsOf(
  documents: Documents,
  kind: Kind<Slip>,
  encounterId: string,
  characterIds: readonly string[],
): Map<string, Slip> {
  const ids = characterIds.map((characterId) => slipId(kind, encounterId, characterId));
  return new Map(documents.getMany(kind, ids).flatMap((slip) => (slip ? [[slip.characterId, slip]] : [])));
}

/** Whether these are the declarations of a round that the table has seen once, and that only the GM may replay. */
export const isReplay = (declarations: Map<string, Slip>): boolean =>
  [...declarations.values()].some(({ kept }) => kept);

/** Throws slips away unread. */
export function discardSlips(turn: Turn, encounterId: string, characterIds: readonly string[]): void {
  for (const kind of SLIPS) {
    for (const { id } of slipsOf(turn.state, kind, encounterId, characterIds).values()) turn.remove(kind, id);
  }
}

export interface Opening {
  commitment: string;
  salt: string;
  contents: string;
}

/** What the table needs to check a slip against its commitment. */
export const openingOf = ({ commitment, sealed }: Slip): Opening | null =>
  sealed && { commitment, salt: sealed.salt, contents: sealed.contents };

interface Sealing {
  encounterId: string;
  characterId: string;
  seatId: string;
  /** Null for a standing order. */
  round: number | null;
  choice: Choice;
  kept?: boolean;
}

/** Seals a choice in place of any earlier one, and returns its commitment. */
export function seal(turn: Turn, { seatId, choice, kept = false, ...place }: Sealing): string {
  const kind = place.round === null ? StandingOrders : Declarations;
  const character = turn.state.require(Characters, place.characterId);
  const { action, targetId, ...rest } =
    character.visibility === 'OPEN' ? choice : { ...choice, ...NOTHING_WITHHELD };
  // A verifier compares each key with the revealed turn's field of the same name. A drawn mode or target, and the
  // target of a standing order, can differ from what was sealed, so they are stored under other keys.
  const contents = JSON.stringify({
    ...place,
    ...(action === 'RANDOM' ? { leftToChance: true } : { action, leftToChance: false }),
    ...(kind === StandingOrders || (action === 'RANDOM' && targetId === null)
      ? { preferredTargetId: targetId }
      : { targetId }),
    ...rest,
  });
  turn.captionAudience = onlySeats(seatId, playerOf(character));
  const salt = randomSecret();
  const { encounterId, characterId } = place;
  return turn.put(kind, {
    id: slipId(kind, encounterId, characterId),
    characterId,
    commitment: digest(`${salt}:${contents}`),
    kept,
    sealed: { seatId, choice, salt, contents },
  }).commitment;
}

const contentsShape = v.looseObject({ leftToChance: v.optional(v.boolean()) });

/** The declaration whose opened slip has these contents. */
export function choiceIn(contents: string): Choice {
  const { leftToChance, ...sealed } = v.parse(contentsShape, JSON.parse(contents));
  return v.parse(choiceShape, { targetId: null, ...sealed, ...(leftToChance && { action: 'RANDOM' }) });
}
