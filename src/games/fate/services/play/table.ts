import type { Wait } from '../../../../kernel/game';
import { ended } from '../../../../kernel/phrases';
import type { Picture } from '../../../../kernel/picture';
import { defineQuery } from '../../../../kernel/query';
import { id, record } from '../../../../kernel/shapes';
import { readEach } from '../../../../kernel/source';
import { Characters, type FateCharacter } from '../character';
import { type Check, Checks, isPending, openRollOf, viewCheck } from './check-document';
import { checkAnswer } from './roll-commands';
import { conditionOf } from './condition-document';
import { invocationAnswer, Invocations, viewInvocation } from './invocations';
import { checkAccept, checkSettle } from './settling';

// What is on the table right now, and who it is waiting for.

export const checkQuery = defineQuery({
  name: 'fateCheck',
  args: record({ id }),
  answer(args, picture) {
    const check = picture.get(Checks, args.id);
    return check ? viewCheck(picture, check) : null;
  },
});

export const openChecks = defineQuery({
  name: 'fateOpenChecks',
  args: record({}),
  answer: (_, picture) => readEach(picture.list(Checks), (check) => viewCheck(picture, check)),
});

export const invocations = defineQuery({
  name: 'fateInvocations',
  args: record({}),
  answer: (_, picture) =>
    readEach(picture.list(Invocations), (invocation) => viewInvocation(picture, invocation)),
});

const waitFor = ({ id, ownerId }: FateCharacter, mutation: string, summary: string): Wait => ({
  seatId: ownerId,
  characterId: id,
  mutation,
  summary: ended(summary),
});

function waitsOf(picture: Picture, check: Check): Wait[] {
  const unanswered = check.status === 'UNANSWERED';
  const [first] = check.sides;
  const awaitedIds = unanswered
    ? [check.opponentId ?? '']
    : check.sides.filter(({ stands }) => !stands).map(({ characterId }) => characterId);
  return picture.requireMany(Characters, awaitedIds).flatMap((character) => {
    const { name } = character;
    if (!unanswered)
      return waitFor(character, checkAccept.name, `${name} is to stand on the exchange, or improve the roll`);
    if (conditionOf(picture, character.id).takenOut) {
      const summary = `The GM is to settle a check in which ${name} can no longer take part`;
      return { ...waitFor(character, checkSettle.name, summary), seatId: null };
    }
    // They cannot answer until a check of their own is done with, and that one is awaited.
    const own = openRollOf(picture, character.id)?.check;
    if (own && isPending(own)) return [];
    const challenger = picture.require(Characters, first.characterId);
    return waitFor(character, checkAnswer.name, `${name} is to answer ${challenger.name}'s ${first.skill}`);
  });
}

export const waitingOn = (picture: Picture): Wait[] => [
  ...readEach(picture.list(Checks).filter(isPending), (check) => waitsOf(picture, check)).flat(),
  ...readEach(picture.list(Invocations), ({ characterId, aspectTitle }) => {
    const character = picture.require(Characters, characterId);
    const summary = `${character.name} is to comply with the GM's invocation of ${aspectTitle}, or refuse it`;
    return waitFor(character, invocationAnswer.name, summary);
  }),
];
