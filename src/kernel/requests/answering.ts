import { describe, entriesOf } from '../input/described';
import { about, commandInput, id, json, maybe, text } from '../input/shapes';
import { defineCommand } from '../referee/command';
import { type Judged, judge } from '../referee/judging';
import { Scene, settingOf } from '../referee/scene';
import type { Turn } from '../referee/turn';
import { COMMON_REFUSALS, FORBIDDEN, INVALID_INPUT, NOT_FOUND, type Refusal } from '../rules/refusals';
import { gmAnd } from '../secrets/audiences';
import { Picture } from '../secrets/picture';
import { judgeAgain } from './carrying-out';
import { findRequestable } from './catalog';
import { isStruck, Requests, settle } from './documents';
import { RequestReplied } from './events';
import { playerIn } from './parties';
import { type Fields, type Request, without } from './request';
import { playersChoiceIn, type Requestable } from './requestable';

const field = 'requestId';
const requestId = about(id, 'Request', "The request's id.");

const ENDED = {
  ACCEPTED: 'been answered',
  DECLINED: 'been declined',
  WITHDRAWN: 'been withdrawn, or has lapsed',
};

function findOpen(scene: Scene, given: string): { request: Request; playerId: string | null } | undefined {
  if (!scene.picture.get(Requests, given)) {
    return scene.refuse(NOT_FOUND('There is no such request in this campaign.', { field }));
  }
  const request = scene.state.require(Requests, given);
  if (request.status !== 'OPEN') {
    return scene.refuse(
      COMMON_REFUSALS.REQUEST_SETTLED(`That request has already ${ENDED[request.status]}.`, { field }),
    );
  }
  const { characterId } = request;
  const character = characterId === null ? undefined : scene.state.get(scene.game.characters, characterId);
  return { request, playerId: playerIn(request, character) };
}

/** The GM answers a player's request, and can answer a call for a player who is away. */
function findToAnswer(scene: Scene, given: string): ReturnType<typeof findOpen> {
  const found = findOpen(scene, given);
  if (!found) return undefined;
  const { request, playerId } = found;
  if (request.fromGm && playerId === scene.actor.id) return found;
  if (!scene.byGm) return scene.refuse(FORBIDDEN('That request is not yours to answer.', { field }));
  if (request.fromGm)
    scene.onBehalfOfId = new Picture(scene.head, scene.state, null).get(Requests, given) ? playerId : null;
  return found;
}

/** Those of the changes that differ from the input as the acceptor reads it. */
function realChanges(scene: Scene, asked: Requestable, request: Request, changes: Fields): Fields {
  const entries = entriesOf(asked.command.input);
  const stored = scene.byGm ? request.input : without(request.input, request.withheld);
  const differing = Object.entries(changes).filter(([key, value]) => {
    const shape = Object.hasOwn(entries, key) ? entries[key] : undefined;
    const usual = shape ? describe(shape).fallback : null;
    return JSON.stringify(value ?? usual) !== JSON.stringify(stored[key] ?? usual);
  });
  const theirs = (key: string) =>
    scene.byGm
      ? key !== 'characterId'
      : playersChoiceIn(asked, request.input).includes(key) && !request.withheld.includes(key);
  for (const [key] of differing.filter(([each]) => !theirs(each))) {
    scene.refuse(FORBIDDEN(`${key} is not yours to change.`, { field: `changes.${key}` }));
  }
  return Object.fromEntries(differing);
}

const isAbout = (changes: Fields, { field: at }: Refusal) => at?.[1] !== undefined && at[1] in changes;

/** The rules judged with the GM's authority, so a player is told only what their own attempt would tell them. */
function refusalsFor(
  scene: Scene,
  asked: Requestable,
  request: Request,
  changes: Fields,
  judged: Judged,
): Refusal[] {
  const { refusals } = judged.scene;
  if (scene.byGm || refusals.length === 0) return refusals;
  const input = { ...without(request.input, request.withheld), ...changes };
  const own = judge(new Scene(settingOf(scene), scene.actor, 'ASKING'), asked.command, input).scene.refusals;
  const known = refusals.filter(
    (refusal) => isAbout(changes, refusal) || own.some(({ message }) => message === refusal.message),
  );
  return known.length > 0
    ? known
    : [COMMON_REFUSALS.REQUEST_STALE('That can no longer be done as it was asked. The GM can see why.')];
}

/** The asker's caption, unless it has been struck. One that was typed in secret stays so, whatever terms the GM sets. */
function inheritCaption(turn: Turn, { caption, madeAt, secret, askerId }: Request): string | null {
  if (caption === null || isStruck(madeAt, null, turn.state)) return null;
  if (secret) turn.captionAudience = gmAnd(askerId);
  return caption;
}

export const requestAccept = defineCommand({
  name: 'requestAccept',
  by: 'PLAYER',
  handlesHidden: true,
  input: commandInput('A request to carry out.', {
    requestId,
    changes: about(
      maybe(json),
      'Changes',
      "Fields of the command's input to set first. A player may set only their own choices, such as a knack or real dice.",
    ),
  }),
  decide(input, scene) {
    const request = findToAnswer(scene, input.requestId)?.request;
    if (!request) return undefined;
    const asked = findRequestable(scene.game, request.mutation);
    if (!asked) return scene.refuse(INVALID_INPUT('That request is answered by posting.', { field }));
    const changes = realChanges(scene, asked, request, input.changes ?? {});
    if (scene.refusals.length > 0) return undefined;

    const judged = judgeAgain(settingOf(scene), request, changes, !scene.byGm);
    const placed = (refusal: Refusal): Refusal => ({
      ...refusal,
      field:
        refusal.field && refusal.field[1] !== field
          ? ['input', 'changes', ...refusal.field.slice(1)]
          : ['input', field],
    });
    scene.refuse(...refusalsFor(scene, asked, request, changes, judged).map(placed));
    // Whoever asked has seen the other warnings.
    scene.warn(...judged.scene.warnings.filter((warning) => isAbout(changes, warning)).map(placed));
    const { act } = judged;
    // A change can make a public request's result a secret, and then its caption is one too.
    const options = { ...judged.options, ...(Object.keys(changes).length > 0 && { openCaption: false }) };
    return (
      act &&
      ((turn) => {
        settle(turn, request, 'ACCEPTED');
        if (request.termsConcealed && scene.byGm) turn.conceals();
        turn.carryOut(act, { ...options, caption: turn.caption ?? inheritCaption(turn, request) });
        return {};
      })
    );
  },
});

export const requestDecline = defineCommand({
  name: 'requestDecline',
  by: 'PLAYER',
  input: commandInput('A request to say no to.', {
    requestId,
    text: about(maybe(text), 'Why not', 'A word for whoever asked.', {
      seenBy: 'Only the GM and the player',
    }),
  }),
  decide(input, scene) {
    const found = findToAnswer(scene, input.requestId);
    if (!found) return undefined;
    const { request, playerId } = found;
    return (turn) => {
      settle(turn, request, 'DECLINED', input.text);
      if (input.text !== null) {
        const speakerName = scene.byGm ? 'The GM' : scene.actor.name;
        turn.emit(RequestReplied, { requestId: request.id, speakerName, text: input.text }, gmAnd(playerId));
      }
      return {};
    };
  },
});

export const requestWithdraw = defineCommand({
  name: 'requestWithdraw',
  by: 'PLAYER',
  input: commandInput('A request to take back.', { requestId }),
  decide(input, scene) {
    const request = findOpen(scene, input.requestId)?.request;
    if (!request) return undefined;
    if (request.fromGm || request.askerId !== scene.actor.id)
      scene.requireGm("withdraw another's request", field);
    return (turn) => {
      settle(turn, request, 'WITHDRAWN');
      return {};
    };
  },
});
