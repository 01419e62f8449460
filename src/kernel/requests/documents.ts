import * as v from 'valibot';
import { characterEntries, refTo } from '../campaign/characters';
import { Seats } from '../campaign/seats';
import { settingOf } from '../referee/scene';
import type { Turn } from '../referee/turn';
import { gmAnd, reaches, type Viewer } from '../secrets/audiences';
import { STRUCK } from '../secrets/typed-words';
import { shown } from '../secrets/veil';
import { defineKind, type Kind } from '../state/documents';
import type { State } from '../state/state';
import { strikeId, Strikes } from '../story/corrections';
import { judgeAgain } from './carrying-out';
import { type Ending, RequestSettled } from './events';
import { audienceOf, playerIn } from './parties';
import { type Request, requestShape, type RequestStatus, without } from './request';

const { ownerId, lentToId, visibility } = characterEntries;
const played = v.object({ ownerId, lentToId, visibility });

/** A veil has no game to ask for the kind of its characters, so it reads only what they all have. */
function characterOf({ characterId }: Request, state: State) {
  const [stored] = characterId === null ? [] : state.source.documents([characterId]);
  return stored && v.parse(played, stored.data);
}

const isParty = (request: Request, viewer: Viewer, state: State) =>
  reaches(gmAnd(playerIn(request, characterOf(request, state))), viewer);

/** Whether the words of one revision have been struck for this viewer. */
export function isStruck(revision: number | null, viewer: Viewer, state: State): boolean {
  const strike = revision === null ? undefined : state.get(Strikes, strikeId(revision));
  return !!strike && strike.blankedIds.length > 0 && !reaches(gmAnd(strike.writerId), viewer);
}

export const Requests: Kind<Request> = defineKind<Request>({
  name: 'request',
  noun: 'request',
  shape: requestShape,
  active: ({ status }) => status === 'OPEN',
  knownTo: (request, viewer, state) => reaches(audienceOf(request, characterOf(request, state)), viewer),
  fields: {
    ...shown('id', 'groupId', 'fromGm', 'askerId', 'characterId', 'posterId', 'mutation', 'secret'),
    ...shown('termsConcealed', 'deadline', 'status', 'madeAt', 'settledAt'),
    input(request, viewer, state) {
      if (viewer?.role === 'GM') return request.input;
      return isParty(request, viewer, state) ? without(request.input, request.withheld) : {};
    },
    withheld: ({ withheld }, viewer) => (viewer?.role === 'GM' ? withheld : []),
    deed: ({ deed, madeAt }, viewer, state) => (isStruck(madeAt, viewer, state) ? STRUCK : deed),
    text(request, viewer, state) {
      const forThem = request.fromGm || isParty(request, viewer, state);
      return forThem && !isStruck(request.madeAt, viewer, state) ? request.text : null;
    },
    caption: ({ caption }, viewer) => (viewer?.role === 'GM' ? caption : null),
    reply: (request, viewer, state) =>
      request.reply !== null && isParty(request, viewer, state) && !isStruck(request.settledAt, viewer, state)
        ? request.reply
        : null,
  },
  deadline: {
    at: ({ status, deadline }) => (status === 'OPEN' ? deadline : null),
    lift: (request) => ({ ...request, deadline: null }),
    expire(request, turn: Turn) {
      const playable = request.fromGm && request.posterId === null;
      const judged = playable ? judgeAgain(settingOf(turn), request) : undefined;
      settle(turn, request, judged?.act ? 'PLAYED_AT_DEADLINE' : 'LAPSED');
      if (judged?.act) turn.carryOut(judged.act, judged.options);
    },
  },
});

const STATUS_AFTER: Record<Ending, RequestStatus> = {
  ACCEPTED: 'ACCEPTED',
  PLAYED_AT_DEADLINE: 'ACCEPTED',
  DECLINED: 'DECLINED',
  WITHDRAWN: 'WITHDRAWN',
  LAPSED: 'WITHDRAWN',
};

export function settle(turn: Turn, request: Request, ending: Ending, reply: string | null = null): void {
  const { id, groupId, fromGm, characterId, posterId, askerId } = request;
  const character = characterId === null ? undefined : turn.state.get(turn.game.characters, characterId);
  const { name } = character ?? turn.state.require(Seats, posterId ?? askerId);
  turn.update(Requests, id, { status: STATUS_AFTER[ending], reply, settledAt: turn.head.revision });
  turn.emit(
    RequestSettled,
    {
      requestId: id,
      groupId,
      fromGm,
      playerName: name,
      forCharacter: character ? refTo(character) : null,
      settledAs: ending,
    },
    audienceOf(request, character),
  );
}

/** A seat's post answers the GM's calls for one. A whisper answers only a secret call, or the table would learn of it. */
export function answerByPosting(turn: Turn, seatId: string, whispered: boolean): void {
  for (const request of turn.state.list(Requests)) {
    if (request.posterId === seatId && (request.secret || !whispered)) settle(turn, request, 'ACCEPTED');
  }
}
