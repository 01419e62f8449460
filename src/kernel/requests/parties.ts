import { type Character, playerOf } from '../campaign/characters';
import { type Audience, gmAnd } from '../secrets/audiences';
import type { Request } from './request';

type Played = Pick<Character, 'ownerId' | 'lentToId' | 'visibility'>;

/** The seat on the players' side of a request: the one that asks, or the one that is asked. */
export function playerIn(request: Request, character: Played | undefined): string | null {
  if (!request.fromGm) return request.askerId;
  return request.posterId ?? (character ? playerOf(character) : null);
}

/** Who knows of it. It becomes a secret if its character does. */
export function audienceOf(request: Request, character: Played | undefined): Audience | null {
  const concealed = request.characterId !== null && character?.visibility !== 'OPEN';
  const playerId = playerIn(request, character);
  if (concealed) return gmAnd(character && playerOf(character) === playerId ? playerId : null);
  return request.secret ? gmAnd(playerId) : null;
}
