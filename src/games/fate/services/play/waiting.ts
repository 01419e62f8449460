import { playerOf } from '../../../../kernel/campaign/characters';
import type { Wait } from '../../../../kernel/game';
import type { Picture } from '../../../../kernel/secrets/picture';
import { isMask, type Mask } from '../../../../kernel/secrets/visibility';
import { readEach } from '../../../../kernel/state/source';
import { ended } from '../../../../kernel/text/phrases';
import { Characters, type FateCharacter, namesOf } from '../character';
import { fightPass } from '../fight/commands';
import { type Fight, Fights, yetToAct } from '../fight/documents';
import { type Check, Checks, isPending, isSeen } from './check-document';
import { partyIn } from './check-view';
import { deadlineOf } from './deadlines';
import { Invocations } from './invocation-document';
import { invocationAnswer } from './invocations';
import { cannotAnswer, unfinishedBy } from './latest-roll';
import { checkAnswer, exchangeRoll } from './roll-commands';
import { checkAccept, checkSettle } from './settle-commands';
import { goTogether } from './shared-rolls';
import { isBlind } from './throwing';

// Whom play is waiting for.

/** Who has borrowed a masked NPC is a secret, so to others the GM seems to be awaited. */
const waitFor = (character: FateCharacter | Mask, mutation: string, summary: string): Wait => ({
  seatId: isMask(character) ? null : playerOf(character),
  characterId: character.id,
  mutation,
  summary: ended(summary),
});

function forAnswer(picture: Picture, check: Check): Wait[] {
  const {
    sides: [first],
    opponentId,
  } = check;
  const character = partyIn(picture, opponentId ?? '');
  const { name } = character;
  if (cannotAnswer(picture, check)) {
    const summary = `The GM is to settle a check in which ${name} can no longer take part`;
    return [{ ...waitFor(character, checkSettle.name, summary), seatId: null }];
  }
  // They cannot answer until a check of their own is done with, and that one is awaited.
  if (unfinishedBy(picture, character.id, check.fightId).length > 0) return [];
  // One roll can meet a whole party, so the first of them waits for all.
  const party = picture
    .list(Checks)
    .filter((other) => other.id === check.id || (other.status === 'UNANSWERED' && goTogether(check, other)));
  if (party[0]?.id !== check.id) return [];
  const challengers = readEach(party, ({ sides }) => partyIn(picture, sides[0].characterId));
  const challenge = `${namesOf(challengers)}'s ${isSeen(first) ? first.skill : 'roll'}`;
  return [waitFor(character, checkAnswer.name, `${name} is to answer ${challenge}`)];
}

const forStanding = (picture: Picture, { sides }: Check): Wait[] =>
  sides
    .filter(({ stands }) => !stands)
    .map((side) => {
      const character = partyIn(picture, side.characterId);
      const wait = waitFor(
        character,
        checkAccept.name,
        `${character.name} is to stand on the exchange, or improve the roll`,
      );
      // Only the GM can stand on a blind roll, and a roll that its own player cannot see is blind.
      const blind = isSeen(side) ? isBlind(side) : wait.seatId === picture.viewer?.id;
      return blind ? { ...wait, seatId: null } : wait;
    });

const forRound = (picture: Picture, fight: Fight): Wait[] =>
  yetToAct(picture, fight).map((id) => {
    const fighter = partyIn(picture, id);
    const wait = waitFor(
      fighter,
      exchangeRoll.name,
      `${fighter.name} is to attack or pass in round ${fight.round}`,
    );
    return { ...wait, actionNames: [exchangeRoll.name, fightPass.name] };
  });

const timed = (picture: Picture, subjectId: string, waits: Wait[]): Wait[] =>
  waits.map((wait) => ({
    ...wait,
    subjectId,
    deadline: wait.seatId === null ? null : deadlineOf(picture, subjectId),
  }));

export const waitingOn = (picture: Picture): Wait[] => [
  ...readEach(picture.list(Checks).filter(isPending), (check) =>
    timed(picture, check.id, (check.status === 'UNANSWERED' ? forAnswer : forStanding)(picture, check)),
  ).flat(),
  ...readEach(picture.list(Fights), (fight) => timed(picture, fight.id, forRound(picture, fight))).flat(),
  ...readEach(picture.list(Invocations), ({ id, characterId, aspectTitle }) => {
    const character = picture.require(Characters, characterId);
    const summary = `${character.name} is to comply with the GM's invocation of ${aspectTitle}, or refuse it`;
    return timed(picture, id, [waitFor(character, invocationAnswer.name, summary)]);
  }).flat(),
];
