import { narrowest } from '../../../../kernel/secrets/audiences';
import { type CharacterRef, playerOf, refTo } from '../../../../kernel/campaign/characters';
import { describeRoll, type Roll } from '../../../../kernel/dice/rolls';
import { defineEvent } from '../../../../kernel/campaign/journal';
import type { Turn } from '../../../../kernel/referee/turn';
import type { RollVisibility } from '../../../../kernel/secrets/visibility';
import type { FateCharacter } from '../character';
import { audienceOf, type Check, checkAudience, Checks, rollAudience, type Side } from './check-document';
import { allIn, type CheckView, describeCheck, headlineOf, viewFor } from './check-view';
import { changeCondition, conditionOf } from './condition-document';
import { makeLatest } from './latest-roll';
import { isDodge, planRoll, rollPlan } from './roll-arithmetic';
import { keepQuietly, moveOn, showWhole, WHOLE_CHECK } from './settling';

// Throws the dice for a roll that has been checked, whether a player asked for it or a deadline did.

export interface Throw {
  skill: string;
  modifier: number;
  faces: number[] | null;
  dodge: boolean | null;
  visibility: RollVisibility | null;
}

export type Terms = Pick<Check, 'difficulty' | 'opponentId' | 'exchange' | 'ageMatters' | 'insiderIds'>;

interface Rolled {
  character: CharacterRef;
  roll: Roll;
  check: CheckView;
}

const skillOf = ({ character, check }: Rolled) =>
  check.sides.find((side) => side.character.id === character.id)?.skill ?? '';

function describeOpening(rolled: Rolled): string {
  const { character, roll, check } = rolled;
  const { opponent, exchange } = check;
  const against = opponent ? ` against ${opponent.name}` : '';
  const doing =
    exchange && opponent
      ? `fights ${opponent.name} with ${skillOf(rolled)}`
      : `rolls ${skillOf(rolled)}${against}`;
  return `${character.name} ${doing}: ${describeRoll(roll)}.`;
}

const describeRolled = (rolled: Rolled) => `${describeOpening(rolled)} ${describeCheck(rolled.check)}`;

export const CheckRolled = defineEvent<Rolled>('fate.check.rolled', describeRolled, {
  // With nothing to measure it against, there is no outcome to put first.
  lines: (rolled) =>
    rolled.check.result ? [headlineOf(rolled.check), describeOpening(rolled)] : [describeRolled(rolled)],
});

export const CheckAnswered = defineEvent<Rolled>(
  'fate.check.answered',
  (rolled) =>
    `${rolled.character.name} answers with ${skillOf(rolled)}: ${describeRoll(rolled.roll)}. ${describeCheck(rolled.check)}`,
  WHOLE_CHECK,
);

export const RolledUnseen = defineEvent<Omit<Rolled, 'roll'>>(
  'fate.check.rolled-unseen',
  ({ character, check }) => {
    const { challenger, opponent, exchange } = check;
    const against = opponent ? `${exchange ? 'fights' : 'rolls against'} ${opponent.name}` : 'rolls';
    return `${character.name} ${character.id === challenger.id ? against : 'answers'}, with the dice unseen. ${describeCheck(check)}`;
  },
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
  const asItFalls = visibility === 'BLIND' && open && playerOf(roller) !== null;
  // A player who is not told of a roll must find their character just as they left them.
  const untold = asItFalls && inSecret && !terms.insiderIds?.includes(roller.id);
  if (!untold) moveOn(turn, roller.id, { inSecret });

  const condition = conditionOf(turn.state, roller.id);
  if (condition.offBalance && !(inSecret && open)) changeCondition(turn, roller.id, { offBalance: false });
  const plan = planRoll(roller, condition, { ...given, ageMatters: terms.ageMatters });
  const insiderIds = insidersFor(roller, visibility, terms);
  const dice = turn.diceFor(narrowest(audienceOf(turn.state, terms), audienceOf(turn.state, { insiderIds })));
  const roll = rollPlan(dice, roller.name, plan, given.faces);
  const side: Side = {
    characterId: roller.id,
    ...plan,
    faces: roll.dice.map(({ face }) => face),
    spenderIds: [],
    stands: asItFalls,
    dodge: terms.exchange && isDodge(plan.skill, given.dodge),
    insiderIds,
    asItFalls,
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

export function beginCheck(turn: Turn, roller: FateCharacter, given: Throw, terms: Terms): Check {
  const { side, report } = throwDice(turn, roller, given, visibilityOf(roller, given.visibility), terms);
  const status = terms.opponentId === null ? 'OPEN' : 'UNANSWERED';
  return report(CheckRolled, turn.add(Checks, { status, ...terms, sides: [side], wound: null }));
}

export function answerCheck(turn: Turn, challenge: Check, roller: FateCharacter, given: Throw): Check {
  const [first] = challenge.sides;
  const visibility = visibilityOf(roller, given.visibility, { ...challenge, blind: isBlind(first) });
  const { side, report } = throwDice(turn, roller, given, visibility, challenge);
  return report(CheckAnswered, turn.update(Checks, challenge.id, { status: 'OPEN', sides: [first, side] }));
}
