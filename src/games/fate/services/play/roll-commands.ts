import type * as v from 'valibot';
import { type CharacterRef, refTo } from '../../../../kernel/characters';
import { defineCommand } from '../../../../kernel/command';
import { describeRoll, type Roll } from '../../../../kernel/dice/rolls';
import { defineEvent } from '../../../../kernel/journal';
import { type Field, FORBIDDEN, INVALID_INPUT } from '../../../../kernel/refusals';
import type { Scene } from '../../../../kernel/scene';
import { flag, id, int, list, maybe, name, or, record } from '../../../../kernel/shapes';
import type { Turn } from '../../../../kernel/turn';
import { PLAY_RULES } from '../../content/rules/play';
import { Characters, type FateCharacter } from '../character';
import {
  type Check,
  Checks,
  type CheckView,
  describeCheck,
  isPending,
  openRollOf,
  type Side,
  viewCheck,
} from './check-document';
import { changeCondition, conditionOf, refuseIfTakenOut } from './condition-document';
import { PLAY_REFUSALS } from './refusals';
import { FUDGE_DICE, ladderNumber, planRoll, rollPlan } from './roll-arithmetic';
import { moveOn, settle } from './settling';

const dicing = { modifier: or(ladderNumber, 0), faces: maybe(list(int())) };
const answerShape = record({ skill: name, ...dicing });
type Throw = v.InferOutput<typeof answerShape>;

const opponentShape = record({ characterId: id, skill: maybe(name), ...dicing });
const opening = { characterId: id, skill: name, ...dicing, ageMatters: flag(), final: flag() };
const checkShape = record({ ...opening, difficulty: maybe(ladderNumber), opponent: maybe(opponentShape) });

interface Rolled {
  character: CharacterRef;
  roll: Roll;
  check: CheckView;
}

export const CheckRolled = defineEvent<Rolled>('fate.check.rolled', ({ character, roll, check }) => {
  const { sides, opponent, exchange } = check;
  const skill = sides[0]?.skill ?? '';
  const against = opponent ? ` against ${opponent.name}` : '';
  const doing = exchange && opponent ? `fights ${opponent.name} with ${skill}` : `rolls ${skill}${against}`;
  return `${character.name} ${doing}: ${describeRoll(roll)}. ${describeCheck(check)}`;
});

export const CheckAnswered = defineEvent<Rolled>(
  'fate.check.answered',
  ({ character, roll, check }) =>
    `${character.name} answers with ${check.sides[1]?.skill ?? ''}: ${describeRoll(roll)}. ${describeCheck(check)}`,
);

function checkFree(scene: Scene, character: FateCharacter, field: Field): void {
  refuseIfTakenOut(scene, character, field);
  const check = openRollOf(scene.state, character.id)?.check;
  if (!check || !isPending(check)) return;
  const [why, rule] =
    check.status === 'UNANSWERED'
      ? ['is waiting for an opponent to answer', PLAY_RULES.answer]
      : ['is in an exchange that has yet to be settled', PLAY_RULES.final];
  scene.refuse(PLAY_REFUSALS.CHECK_PENDING(`${character.name} ${why}.`, { field, rule }));
}

function checkThrow(scene: Scene, { modifier, faces }: Omit<Throw, 'skill'>, prefix = ''): void {
  if (modifier !== 0) scene.requireGm('add a modifier', `${prefix}modifier`, PLAY_RULES.situation);
  scene.checkFaces(faces, FUDGE_DICE, `${prefix}faces`);
}

function findOpponent(scene: Scene, challengerId: string, given: v.InferOutput<typeof opponentShape>) {
  const field = 'opponent.characterId';
  if (given.characterId === challengerId) {
    return scene.refuse(INVALID_INPUT('Nobody can be their own opponent.', { field }));
  }
  const opponent = scene.findInPlay(Characters, given.characterId, field);
  // Nobody who is waiting for an answer can be challenged, so no two can end up waiting for each other.
  if (opponent) checkFree(scene, opponent, field);

  const about = { field: 'opponent.skill', rule: PLAY_RULES.answer };
  if (given.skill !== null) {
    checkThrow(scene, given, 'opponent.');
    if (opponent && (scene.byGm || opponent.ownerId === scene.actor.id)) scene.play(Characters, opponent.id);
    else if (opponent) {
      scene.refuse(FORBIDDEN(`Leave the skill out: whoever plays ${opponent.name} chooses it.`, about));
    }
  } else if (given.faces || given.modifier !== 0) {
    scene.refuse(INVALID_INPUT("The opponent's faces and modifier need the opponent's skill.", about));
  }
  return opponent;
}

function throwDice(turn: Turn, character: FateCharacter, given: Throw, ageMatters: boolean) {
  moveOn(turn, character.id);
  const plan = planRoll(character, conditionOf(turn.state, character.id), { ...given, ageMatters });
  const roll = rollPlan(turn.dice, character.name, plan, given.faces);
  const faces = roll.dice.map(({ face }) => face);
  const side: Side = { characterId: character.id, ...plan, faces, spenderIds: [], stands: false };
  return { roll, side };
}

function announce(turn: Turn, kind: typeof CheckRolled, character: FateCharacter, roll: Roll, check: Check) {
  changeCondition(turn, character.id, { checkId: check.id, offBalance: false });
  turn.emit(kind, { character: refTo(character), roll, check: viewCheck(turn.state, check) });
  return check;
}

function answer(turn: Turn, challenge: Check, opponent: FateCharacter, given: Throw): Check {
  const { roll, side } = throwDice(turn, opponent, given, challenge.ageMatters);
  const check = turn.update(Checks, challenge.id, { status: 'OPEN', sides: [challenge.sides[0], side] });
  return announce(turn, CheckAnswered, opponent, roll, check);
}

function decideRoll(input: v.InferOutput<typeof checkShape>, scene: Scene, exchange: boolean) {
  const { difficulty, ageMatters, final, opponent: against } = input;
  const character = scene.play(Characters, input.characterId);
  if (character) checkFree(scene, character, 'characterId');
  checkThrow(scene, input);
  const opponent = against && findOpponent(scene, input.characterId, against);
  if (against && difficulty !== null) {
    scene.refuse(INVALID_INPUT('Give a difficulty or an opponent, not both.', { field: 'difficulty' }));
  }
  if (final) scene.requireGm('settle a roll as it falls', 'final', PLAY_RULES.final);
  if (final && against?.skill === null) {
    scene.refuse(INVALID_INPUT("A roll cannot be final without the opponent's skill.", { field: 'final' }));
  }
  if (!character) return undefined;

  return (turn: Turn) => {
    const { roll, side } = throwDice(turn, character, input, ageMatters);
    let check = turn.add(Checks, {
      status: opponent ? 'UNANSWERED' : 'OPEN',
      difficulty,
      opponentId: opponent?.id ?? null,
      exchange,
      ageMatters,
      sides: [side],
      wound: null,
    });
    announce(turn, CheckRolled, character, roll, check);
    if (opponent && against.skill !== null)
      check = answer(turn, check, opponent, { ...against, skill: against.skill });
    return { check: viewCheck(turn.picture, final ? settle(turn, check) : check) };
  };
}

export const checkRoll = defineCommand({
  name: 'fateCheckRoll',
  by: 'PLAYER',
  input: checkShape,
  decide: (input, scene) => decideRoll(input, scene, false),
});

export const exchangeRoll = defineCommand({
  name: 'fateExchangeRoll',
  by: 'PLAYER',
  input: record({ ...opening, opponent: opponentShape }),
  decide: (input, scene) => decideRoll({ ...input, difficulty: null }, scene, true),
});

export const checkAnswer = defineCommand({
  name: 'fateCheckAnswer',
  by: 'PLAYER',
  input: record({ checkId: id, ...answerShape.entries }),
  decide(input, scene) {
    checkThrow(scene, input);
    const check = scene.find(Checks, input.checkId, 'checkId');
    if (!check) return undefined;
    if (check.status !== 'UNANSWERED' || check.opponentId === null) {
      const about = { field: 'checkId', rule: PLAY_RULES.answer };
      return scene.refuse(PLAY_REFUSALS.NO_OPEN_CHECK('That check is not waiting for an answer.', about));
    }
    const opponent = scene.play(Characters, check.opponentId, 'checkId');
    if (!opponent) return undefined;
    checkFree(scene, opponent, 'checkId');
    return (turn) => ({ check: viewCheck(turn.picture, answer(turn, check, opponent, input)) });
  },
});
