import { Seats } from '../campaign/seats';
import type { Ruleset } from '../referee/ruleset';
import type { Picture } from '../secrets/picture';
import type { Seen } from '../secrets/veil';
import { withoutReordering } from '../text/direction';
import { ended } from '../text/phrases';
import { findRequestable } from './catalog';
import { describeAsking, describeCall } from './events';
import { playerIn } from './parties';
import { type Request, type RequestView, without } from './request';
import { termsOf } from './terms';

export function viewRequest(game: Ruleset, picture: Picture, request: Seen<Request>): RequestView {
  const { askerId, posterId, withheld, deed, madeAt, caption, ...shown } = request;
  const character =
    request.characterId === null ? undefined : picture.get(game.characters, request.characterId);
  const playerId = playerIn(request, character);
  const player = (playerId === null ? null : picture.get(Seats, playerId)) ?? null;
  const name = (character ?? player)?.name ?? 'someone who has left';
  const shape = findRequestable(game, request.mutation)?.command.input;
  const terms = shape ? termsOf(game, picture, shape, without(request.input, ['characterId'])) : [];
  return {
    ...shown,
    summary: withoutReordering(
      ended(request.fromGm ? describeCall([name], deed) : describeAsking(name, deed)),
    ),
    player,
    terms: [...(caption === null ? [] : [`What for: ${caption}`]), ...terms].map(withoutReordering),
  };
}
