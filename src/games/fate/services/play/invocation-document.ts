import * as v from 'valibot';
import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { int } from '../../../../kernel/input/shapes';
import type { Turn } from '../../../../kernel/referee/turn';
import { type Audience, reaches } from '../../../../kernel/secrets/audiences';
import { Picture } from '../../../../kernel/secrets/picture';
import { type Seen, shown } from '../../../../kernel/secrets/veil';
import { sheetAudience } from '../../../../kernel/secrets/visibility';
import { defineKind, Documents } from '../../../../kernel/state/documents';
import { counted, ended } from '../../../../kernel/text/phrases';
import { Characters, playerAndGm } from '../character';

// The GM invoking an aspect against a character.

const shape = v.object({
  id: v.string(),
  characterId: v.string(),
  aspectTitle: v.string(),
  stake: int(0),
  demand: v.string(),
  /** True if it was made while the character was masked or hidden. */
  secret: v.optional(v.boolean(), false),
});
export type Invocation = v.InferOutput<typeof shape>;

/** At most one for each character, kept only until it is answered. */
export const Invocations = defineKind<Invocation>({
  name: 'fate.invocation',
  noun: 'invocation',
  shape,
  knownTo: (invocation, viewer, state) => reaches(invocationAudience(state, invocation), viewer),
  fields: shown('id', 'characterId', 'aspectTitle', 'stake', 'demand', 'secret'),
});

export function invocationAudience(state: Documents, { characterId, secret }: Invocation): Audience | null {
  const character = state.require(Characters, characterId);
  return secret ? playerAndGm(character) : sheetAudience(character);
}

export const invocationId = (characterId: string) => `invocation:${characterId}`;

export const invocationOf = (documents: Documents, characterId: string): Invocation | undefined =>
  documents.get(Invocations, invocationId(characterId));

export interface InvocationView extends Omit<Invocation, 'id' | 'characterId' | 'secret'> {
  character: CharacterRef;
}

/** For an event, whose audience keeps it secret. */
export function recordOfInvocation(
  documents: Documents,
  { id, characterId, secret, ...terms }: Invocation,
): InvocationView {
  return { character: refTo(documents.require(Characters, characterId)), ...terms };
}

export const viewInvocation = (picture: Picture, invocation: Seen<Invocation>): InvocationView =>
  recordOfInvocation(picture, invocation);

export const InvocationMade = defineEvent<InvocationView>(
  'fate.invocation.made',
  ({ character, aspectTitle: title, stake, demand }) =>
    ended(
      `The GM invokes ${title} against ${character.name}, with ${counted(stake, 'fate point')} at stake: ${demand}`,
    ),
);

export const InvocationAnswered = defineEvent<InvocationView & { complied: boolean; fatePoints: number }>(
  'fate.invocation.answered',
  ({ character, aspectTitle: title, stake, complied }) =>
    `${character.name} ${complied ? `gives in to ${title} and earns` : `resists ${title} and pays`} ${counted(stake, 'fate point')}.`,
);

export const InvocationWithdrawn = defineEvent<InvocationView>(
  'fate.invocation.withdrawn',
  ({ character, aspectTitle: title }) =>
    ended(`The GM withdraws the invocation of ${title} against ${character.name}`),
);

export function answerInvocation(turn: Turn, invocation: Invocation, complied: boolean): void {
  const { id, characterId, aspectTitle, stake } = invocation;
  const reason = `${complied ? 'Gave in to' : 'Resisted'} ${aspectTitle}`;
  const fatePoints = turn.post(characterId, 'FATE_POINTS', complied ? stake : -stake, reason);
  turn.remove(Invocations, id);
  const answered = { ...recordOfInvocation(turn.state, invocation), complied, fatePoints };
  turn.emit(InvocationAnswered, answered, invocationAudience(turn.state, invocation));
}
