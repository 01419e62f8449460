import type * as v from 'valibot';
import { type Character, playerOf, refTo } from '../campaign/characters';
import { canPlay, type Seat, Seats } from '../campaign/seats';
import { entriesOf } from '../input/described';
import {
  about,
  anyText,
  commandInput,
  flag,
  id,
  json,
  list,
  maybe,
  parseTyped,
  text,
  time,
} from '../input/shapes';
import { defineCommand } from '../referee/command';
import { type Judged, judge } from '../referee/judging';
import { Scene, settingOf } from '../referee/scene';
import type { Turn } from '../referee/turn';
import { INVALID_INPUT, LIMIT_EXCEEDED, type Refusal } from '../rules/refusals';
import { type Audience, narrowest, reaches } from '../secrets/audiences';
import { idsMentionedIn } from '../secrets/mentions';
import { Picture } from '../secrets/picture';
import { nameAudience } from '../secrets/visibility';
import { judgeWarranted } from './carrying-out';
import { findRequestable } from './catalog';
import { Requests } from './documents';
import { RequestAsked, RequestCalled } from './events';
import { audienceOf } from './parties';
import { type Fields, MOST_OPEN_REQUESTS, type Request, without } from './request';
import { concealableIn, deedOf, type Requestable, unseenDiceIn } from './requestable';
import { captionReaders, wouldBeSecret } from './secrecy';

export const POST = 'narrationPost';

export const requestEntries = {
  text: about(
    maybe(text),
    'A word with it',
    "Why it is asked. A GM's is read by all who know of the request, and a player's by the GM.",
  ),
  deadline: about(
    maybe(time),
    'Deadline',
    "When a GM's call is carried out as it stands, and any other request lapses.",
  ),
  characterIds: about(
    maybe(list(id, 50)),
    'Who',
    "For a GM: the characters to ask, each in place of the input's `characterId`.",
  ),
  seatIds: about(
    maybe(list(id, 50)),
    'Who',
    `For a GM, with ${POST}: the seats to ask for a post. Their next one answers.`,
  ),
  concealTerms: about(
    flag(),
    'Keep the terms secret',
    'For a GM: the player is not told the modifier or the difficulty. For a post, the table is not told of the request.',
  ),
};

const shape = commandInput('A command to ask for, in place of giving it.', {
  mutation: about(anyText, 'Command', "The name of the command's mutation."),
  input: about(maybe(json), 'Input', "The command's input."),
  ...requestEntries,
});
type Asking = v.InferOutput<typeof shape>;

/** A request that has been judged, and is still to be stored. */
interface Draft extends Pick<Request, 'characterId' | 'posterId' | 'input' | 'withheld'> {
  /** The character's, or else the seat's. */
  name: string;
  player: Seat;
  /** Absent where it cannot be tried, and is taken for a secret. */
  judged?: Judged;
}

const withinInput = (refusal: Refusal): Refusal => ({
  ...refusal,
  field: refusal.field && ['input', ...refusal.field],
});

/** Everyone who is called gets the same complaint about the GM's terms, which is said once. */
function passOn(
  scene: Scene,
  { scene: inner }: Judged,
  place: (refusal: Refusal) => Refusal = withinInput,
): void {
  const unsaid = (said: Refusal[], found: Refusal[]) =>
    found.filter(({ message }) => !said.some((earlier) => earlier.message === message)).map(place);
  scene.refuse(...unsaid(scene.refusals, inner.refusals));
  scene.warn(...unsaid(scene.warnings, inner.warnings));
}

function draftPosts(scene: Scene, { seatIds }: Asking): Draft[] {
  if (!seatIds?.length) scene.refuse(INVALID_INPUT('Say which seats should post.', { field: 'seatIds' }));
  return [...new Set(seatIds)].flatMap((seatId) => {
    const player = scene.findOwner(seatId, 'seatIds');
    return player
      ? { name: player.name, player, characterId: null, posterId: seatId, input: {}, withheld: [] }
      : [];
  });
}

function findPlayer(scene: Scene, character: Character, field: string): Seat | undefined {
  const playerId = playerOf(character);
  const seat = playerId === null ? undefined : scene.state.get(Seats, playerId);
  if (seat && canPlay(seat)) return seat;
  return scene.refuse(
    INVALID_INPUT(`No player has ${character.name}, so there is nobody to ask.`, { field }),
  );
}

/** The fields that the GM conceals, any that names someone whom the player does not know of, and any unseen roll's. */
function withheldFrom(
  scene: Scene,
  player: Seat,
  asked: Requestable,
  input: Fields,
  conceal: boolean,
): string[] {
  const namesStranger = (key: string) =>
    scene.state
      .getMany(scene.game.characters, idsMentionedIn({ [key]: input[key] }))
      .some((character) => character && !reaches(nameAudience(character), player));
  return [
    ...Object.keys(input).filter(
      (key) =>
        (conceal && concealableIn(asked).includes(key)) ||
        namesStranger(key) ||
        unseenDiceIn(asked, input).includes(key),
    ),
    ...(asked.unseen?.(input, new Picture(scene.head, scene.state, player)) ?? []),
  ];
}

/** Whether the input has a modifier or a difficulty that its result would give away. */
const showsItsTerms = (asked: Requestable, input: Fields): boolean =>
  ['modifier', 'difficulty'].some((key) => !!input[key] && !concealableIn(asked).includes(key));

function draftCalls(scene: Scene, asked: Requestable, asking: Asking): Draft[] {
  const { mutation, concealTerms: termsConcealed } = asking;
  const given = asking.input ?? {};
  const field = asking.characterIds ? 'characterIds' : 'input.characterId';
  if (termsConcealed && showsItsTerms(asked, given)) {
    scene.refuse(
      INVALID_INPUT('These terms cannot be concealed: the result would give them away.', {
        field: 'concealTerms',
      }),
    );
  }
  let characterIds = asking.characterIds;
  if (!characterIds) {
    const asGm = judge(new Scene(settingOf(scene), scene.actor), asked.command, given);
    if (asGm.scene.refusals.length > 0) {
      passOn(scene, asGm);
      return [];
    }
    characterIds = [(given.characterId as string | undefined) ?? asGm.scene.playedId ?? []].flat();
  }
  if (characterIds.length === 0) scene.refuse(INVALID_INPUT('Say whom to ask.', { field: 'characterIds' }));

  scene.state.prefetch(scene.game.characters, characterIds);
  return [...new Set(characterIds)].flatMap((characterId) => {
    const character = scene.find(scene.game.characters, characterId, field);
    const player = character && findPlayer(scene, character, field);
    if (!player) return [];
    const input = 'characterId' in entriesOf(asked.command.input) ? { ...given, characterId } : given;
    const judged = judgeWarranted(settingOf(scene), player, { mutation, input, termsConcealed });
    passOn(scene, judged, (refusal) =>
      refusal.field?.[1] === 'characterId'
        ? { ...refusal, field: ['input', ...field.split('.')] }
        : withinInput(refusal),
    );
    const withheld = judged.act ? withheldFrom(scene, player, asked, input, termsConcealed) : [];
    return { name: character.name, player, characterId, posterId: null, input, withheld, judged };
  });
}

function draftAsking(scene: Scene, { command }: Requestable, asking: Asking): Draft[] {
  const { actor, game } = scene;
  const input = asking.input ?? {};
  const own = { player: actor, posterId: null, input, withheld: [] };
  const named = typeof input.characterId === 'string' ? input.characterId : undefined;
  if (command.by === 'GM') {
    // The rules would answer as they do a GM, and could give a secret away. They judge it when the GM looks.
    scene.refuse(...parseTyped(command.input, input).refusals.map(withinInput));
    const character =
      named === undefined ? undefined : scene.find(game.characters, named, 'input.characterId');
    if (character && playerOf(character) !== actor.id)
      scene.requireGm(`ask for ${character.name}`, 'input.characterId');
    return [{ ...own, name: (character ?? actor).name, characterId: character?.id ?? null }];
  }
  const judged = judge(new Scene(settingOf(scene), actor, 'ASKING'), command, input);
  passOn(scene, judged);
  const characterId = judged.scene.playedId;
  const character = characterId === null ? undefined : scene.state.get(game.characters, characterId);
  return [{ ...own, name: (character ?? actor).name, characterId, judged }];
}

function checkRoom(scene: Scene, count: number): void {
  const { byGm, actor } = scene;
  const most = byGm ? MOST_OPEN_REQUESTS.GM : MOST_OPEN_REQUESTS.PLAYER;
  const own = scene.state
    .list(Requests)
    .filter(({ fromGm, askerId }) => (byGm ? fromGm : askerId === actor.id));
  if (own.length + count > most) {
    scene.refuse(LIMIT_EXCEEDED(`You can have ${most} requests open at once. Withdraw some first.`));
  }
}

function announce(turn: Turn, made: { request: Request; name: string }[]): void {
  const told = made.map(({ request, name }) => {
    const { characterId } = request;
    const character = characterId === null ? undefined : turn.state.get(turn.game.characters, characterId);
    return {
      request,
      name,
      ref: character ? refTo(character) : null,
      audience: audienceOf(request, character),
    };
  });
  const tell = (all: typeof told, audience: Audience | null) => {
    const [first] = all;
    if (!first) return;
    const { id: requestId, groupId, fromGm, deed, text, deadline } = first.request;
    if (!fromGm) {
      turn.emit(RequestAsked, { requestId, playerName: first.name, forCharacter: first.ref, deed }, audience);
      return;
    }
    const who = {
      requestIds: all.map(({ request }) => request.id),
      names: all.map(({ name }) => name),
      characters: all.flatMap(({ ref }) => ref ?? []),
    };
    turn.emit(RequestCalled, { groupId, ...who, deed, callText: text, deadline }, audience);
  };
  tell(
    told.filter(({ audience }) => !audience),
    null,
  );
  for (const each of told) if (each.audience) tell([each], each.audience);
}

/** A caption on a call may say what the roll is for, so it has no more readers than one on the roll would. */
function guardCaption(turn: Turn, scene: Scene, drafts: Draft[], termsConcealed: boolean): void {
  if (termsConcealed) return turn.conceals();
  const readers = drafts.map(({ judged }) =>
    judged ? captionReaders(settingOf(scene), scene.actor, judged) : null,
  );
  turn.captionAudience = narrowest(...readers);
}

export const requestMake = defineCommand({
  name: 'requestMake',
  by: 'PLAYER',
  handlesHidden: true,
  input: shape,
  decide(asking, scene) {
    const { mutation, text, deadline, concealTerms } = asking;
    const { actor, byGm, game } = scene;
    if (asking.characterIds) scene.requireGm('ask other characters', 'characterIds');
    if (concealTerms) scene.requireGm('conceal the terms', 'concealTerms');
    if (mutation === POST) scene.requireGm('ask for a post', 'mutation');
    else if (asking.seatIds)
      scene.refuse(INVALID_INPUT('Seats are asked only for a post.', { field: 'seatIds' }));
    if (deadline !== null && deadline <= scene.now) {
      scene.refuse(INVALID_INPUT('The deadline has already passed.', { field: 'deadline' }));
    }
    const asked = findRequestable(game, mutation);
    if (!asked && mutation !== POST) {
      scene.refuse(
        INVALID_INPUT("That cannot be asked for: only a command of this campaign's game can.", {
          field: 'mutation',
        }),
      );
    }
    if (scene.refusals.length > 0) return undefined;

    const drafts = !asked
      ? draftPosts(scene, asking)
      : (byGm ? draftCalls : draftAsking)(scene, asked, asking);
    checkRoom(scene, drafts.length);

    return (turn) => {
      if (byGm) guardCaption(turn, scene, drafts, concealTerms && !!asked);
      const groupId = turn.newId();
      const made = drafts.map(({ name, player, judged, ...draft }) => {
        const secret = asked
          ? !judged || wouldBeSecret(settingOf(scene), player, draft.input, judged)
          : concealTerms;
        const picture = new Picture(scene.head, scene.state, secret ? player : null);
        const request = turn.add(Requests, {
          ...(JSON.parse(JSON.stringify(draft)) as typeof draft),
          groupId,
          fromGm: byGm,
          askerId: actor.id,
          mutation,
          termsConcealed: concealTerms && !!asked,
          deed: asked ? deedOf(asked, without(draft.input, draft.withheld), picture) : 'post',
          text,
          caption: byGm ? null : turn.caption,
          secret,
          deadline,
          status: 'OPEN',
          reply: null,
          madeAt: turn.head.revision,
          settledAt: null,
        });
        return { request, name };
      });
      announce(turn, made);
      return {};
    };
  },
});

/** Where a refusal of `requestMake` belongs for a caller who sent the command itself, with `options.request`. */
export function asIfInOptions(refusal: Refusal): Refusal {
  const [first, second, ...rest] = refusal.field ?? [];
  if (first !== 'input' || second === undefined) return refusal;
  const place =
    second === 'input' ? ['input'] : ['options', 'request', ...(second === 'mutation' ? [] : [second])];
  return { ...refusal, field: [...place, ...rest] };
}
