import { canPlay, type Seat, Seats } from '../campaign/seats';
import { type Judged, judge } from '../referee/judging';
import { Scene, type Setting } from '../referee/scene';
import { COMMON_REFUSALS, type Refusal } from '../rules/refusals';
import { State } from '../state/state';
import { findRequestable } from './catalog';
import { playerIn } from './parties';
import type { Fields, Request } from './request';

type Stored = Pick<Request, 'mutation' | 'input' | 'termsConcealed'>;

/** Judges a command as the player's own, with the GM's authority for all but the fields that the player chose. */
export function judgeWarranted(
  setting: Setting,
  player: Seat,
  { mutation, input, termsConcealed }: Stored,
  playersFields: readonly string[] = [],
): Judged {
  const scene = new Scene(setting, player, { except: playersFields, termsConcealed });
  const asked = findRequestable(setting.game, mutation);
  return asked ? judge(scene, asked.command, input) : refusing(scene, gone('The game has no such command.'));
}

const gone = (why: string): Refusal => COMMON_REFUSALS.REQUEST_STALE(why, { field: 'requestId' });

function refusing(scene: Scene, refusal: Refusal): Judged {
  scene.refuse(refusal);
  return { scene, act: undefined, options: {} };
}

/** Judges a stored request as things stand now, with what its acceptor has changed. */
export function judgeAgain(
  setting: Setting,
  request: Request,
  changes: Fields = {},
  byPlayer = false,
): Judged {
  const state = new State(setting.source);
  const character =
    request.characterId === null ? undefined : state.get(setting.game.characters, request.characterId);
  const playerId = playerIn(request, character);
  const seat = playerId === null ? undefined : state.get(Seats, playerId);
  const player = seat && canPlay(seat) ? seat : undefined;
  // A call to a character whom nobody plays any more is the GM's to answer.
  const actor =
    player ?? state.list(Seats).find(({ role }) => role === 'GM') ?? state.require(Seats, request.askerId);
  const stillTheirs = !character || playerIn({ ...request, fromGm: true }, character) === playerId;
  if (!request.fromGm && !(player && stillTheirs)) {
    return refusing(new Scene(setting, actor), gone('Whoever asked no longer plays the character.'));
  }
  const changed = { ...request, input: { ...request.input, ...changes } };
  return judgeWarranted(setting, actor, changed, byPlayer ? Object.keys(changes) : []);
}
