import { type CharacterRef, playerOf, refTo } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import type { Roll } from '../../../../kernel/dice/rolls';
import type { Turn } from '../../../../kernel/referee/turn';
import { narrowest } from '../../../../kernel/secrets/audiences';
import type { RollVisibility } from '../../../../kernel/secrets/visibility';
import { Characters, type FateCharacter } from '../character';
import {
  audienceOf,
  type Check,
  checkAudience,
  Checks,
  rollAudience,
  type Side,
  withoutSituation,
} from './check-document';
import { allIn, type CheckView, viewFor } from './check-view';
import { describeThrow, headlineOf, WHOLE_CHECK } from './check-words';
import { changeCondition, conditionOf } from './condition-document';
import { makeLatest } from './latest-roll';
import { isDodge, planRoll, rollPlan } from './roll-arithmetic';
import { keepQuietly, moveOn, showWhole } from './settling';

// Throws the dice for a roll that has been checked, whether a player asked for it or a deadline did.

export interface Throw {
  skill: string;
  modifier: number;
  faces: number[] | null;
  dodge: boolean | null;
  visibility: RollVisibility | null;
  /** For an answer that other challengers will face too. */
  oneRoll?: boolean;
}

export type Terms = Pick<
  Check,
  'difficulty' | 'opponentId' | 'exchange' | 'ageMatters' | 'insiderIds' | 'fightId' | 'termsConcealed'
>;

interface Rolled {
  character: CharacterRef;
  roll: Roll;
  check: CheckView;
}

const describeRolled = ({ check, character }: Rolled) => describeThrow(check, character.id);

export const CheckRolled = defineEvent<Rolled>('fate.check.rolled', describeRolled, WHOLE_CHECK);

export const CheckAnswered = defineEvent<Rolled>('fate.check.answered', describeRolled, WHOLE_CHECK);

export const RolledUnseen = defineEvent<Omit<Rolled, 'roll'>>(
  'fate.check.rolled-unseen',
  ({ character, check }) =>
    (character.id === check.challenger.id ? '' : `${character.name} answers unseen. `) + headlineOf(check),
  WHOLE_CHECK,
);

/** An answer is as secret as the check that it answers. */
export function visibilityOf(
  roller: FateCharacter,
  asked: RollVisibility | null,
  challenge?: Pick<Check, 'insiderIds'> & { blind: boolean },
): RollVisibility {
  if (asked !== null) return asked;
  if (roller.visibility !== 'OPEN') return 'BLIND';
  if (!challenge?.insiderIds) return 'PUBLIC';
  return challenge.blind ? 'BLIND' : 'PRIVATE';
}

export const isBlind = ({ insiderIds }: Side): boolean => insiderIds?.length === 0;

/** Both players see a private check, but a masked or hidden roller's dice would show their sheet. */
function insidersFor(roller: FateCharacter, visibility: RollVisibility, terms: Terms): string[] | null {
  if (visibility !== 'PRIVATE') return visibility === 'BLIND' ? [] : null;
  return [...new Set([roller.id, ...(roller.visibility === 'OPEN' ? (terms.insiderIds ?? []) : [])])];
}

function throwDice(
  turn: Turn,
  roller: FateCharacter,
  given: Throw,
  visibility: RollVisibility,
  terms: Terms,
) {
  const inSecret = terms.insiderIds !== null;
  const open = roller.visibility === 'OPEN';
  const blindToPlayer = visibility === 'BLIND' && open && playerOf(roller) !== null;
  const asItFalls = blindToPlayer || !!given.oneRoll;
  // A player who is not told of a roll must find their character just as they left them.
  const untold = blindToPlayer && inSecret && !terms.insiderIds?.includes(roller.id);
  if (!untold) moveOn(turn, roller.id, { inSecret });

  const condition = conditionOf(turn.state, roller.id);
  if (condition.offBalance && !(inSecret && open)) changeCondition(turn, roller.id, { offBalance: false });
  const plan = planRoll(turn.state, roller, condition, { ...given, ageMatters: terms.ageMatters });
  const insiderIds = insidersFor(roller, visibility, terms);
  const dice = turn.diceFor(narrowest(audienceOf(turn.state, terms), audienceOf(turn.state, { insiderIds })));
  const roll = rollPlan(dice, roller.name, terms.termsConcealed ? withoutSituation(plan) : plan, given.faces);
  const side: Side = {
    characterId: roller.id,
    ...plan,
    faces: roll.dice.map(({ face }) => face),
    spenderIds: [],
    stands: asItFalls,
    dodge: terms.exchange && isDodge(plan.skill, given.dodge),
    insiderIds,
    asItFalls,
    invoked: [],
  };

  /** Once the side is in its check. */
  const report = (kind: typeof CheckRolled, check: Check): Check => {
    if (!untold) makeLatest(turn, roller.id, check);
    const character = refTo(roller);
    const [knowing, seeing] = [checkAudience(turn.state, check), rollAudience(turn.state, check, side)];
    if (!allIn(knowing, seeing))
      turn.announce(RolledUnseen, { character, check: viewFor(turn.state, check, knowing) }, knowing);
    turn.announce(kind, { character, roll, check: viewFor(turn.state, check, seeing) }, seeing);
    showWhole(turn, check, seeing);
    return keepQuietly(turn, check);
  };
  return { side, report };
}

/** `faced` is a roll that the opponent has already made. */
export function beginCheck(
  turn: Turn,
  roller: FateCharacter,
  given: Throw,
  terms: Terms,
  faced?: Faced,
): Check {
  const { side, report } = throwDice(turn, roller, given, visibilityOf(roller, given.visibility), terms);
  const status = terms.opponentId === null ? 'OPEN' : 'UNANSWERED';
  const check = turn.add(Checks, { status, ...terms, sides: [side], wound: null, groupId: null });
  return report(CheckRolled, faced ? meetWith(turn, check, faced) : check);
}

/** An answer that several challengers face. */
export interface Faced {
  groupId: string;
  side: Side;
}

/** Answers a challenge with dice that are already down. A secret roll is shown to no more than this check allows. */
export function meetWith(turn: Turn, challenge: Check, { groupId, side }: Faced): Check {
  const [first] = challenge.sides;
  const opponent = turn.state.require(Characters, side.characterId);
  const insiderIds = side.insiderIds?.length
    ? insidersFor(opponent, isBlind(first) ? 'BLIND' : 'PRIVATE', challenge)
    : side.insiderIds;
  return turn.update(Checks, challenge.id, {
    status: 'OPEN',
    groupId,
    sides: [first, { ...side, insiderIds }],
  });
}

export function answerCheck(turn: Turn, challenge: Check, roller: FateCharacter, given: Throw): Check {
  const [first] = challenge.sides;
  const visibility = visibilityOf(roller, given.visibility, { ...challenge, blind: isBlind(first) });
  const { side, report } = throwDice(turn, roller, given, visibility, challenge);
  const groupId = given.oneRoll ? challenge.id : null;
  return report(
    CheckAnswered,
    turn.update(Checks, challenge.id, { status: 'OPEN', groupId, sides: [first, side] }),
  );
}
