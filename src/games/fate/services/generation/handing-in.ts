import { gmAnd } from '../../../../kernel/secrets/audiences';
import { refTo } from '../../../../kernel/campaign/characters';
import type { Turn } from '../../../../kernel/referee/turn';
import type { FateCharacter } from '../character';
import { spelled } from '../names';
import { houseRulesOf } from '../house-rule-book';
import { openlyGiven } from './contests';
import { BLANK_SLIP, type Plan, type Raise, type Slip, type Spending } from './documents';
import {
  DirectionSealed,
  GiftOffered,
  PlanSealed,
  PlanSubmitted,
  SkillsDirected,
  SkillsSpent,
  SlipSealed,
  SlipSubmitted,
  type Source,
  SpendingSealed,
} from './events';
import { refOf } from './family';
import { namePlan, nameSlip, nameStances } from './naming';
import { slipsInTraining } from './plans';
import { raised } from './raises';
import { Directions, Notes, ownerAndGm, Plans, Returns, Slips, Spendings } from './sealed';

// Keeps a choice that has been checked, whether a player made it or a deadline did.

export interface Hand {
  turn: Turn;
  phase: number;
  child: FateCharacter;
  madeBy: Source;
}

/** Tells the table, and returns what the readers' event starts with. */
function announce({ turn, phase, child, madeBy }: Hand, kind: typeof PlanSubmitted) {
  const character = refTo(child);
  turn.emit(kind, { phase, character, atDeadline: madeBy !== 'CHOICE' });
  return { phase, character, madeBy };
}

export function handInPlan(hand: Hand, plan: Plan): void {
  const { turn, phase, child } = hand;
  const player = { id: child.ownerId ?? '', role: 'PLAYER' } as const;
  Plans.put(turn, child.id, plan);
  turn.emit(
    PlanSealed,
    {
      ...announce(hand, PlanSubmitted),
      plan: namePlan(turn.state, child.id, plan),
      warnings: slipsInTraining(turn.state, phase, child, plan, player).map(({ message }) => message),
    },
    Plans.readers(turn.state, child.id),
  );
}

export function handInSlip(hand: Hand, slip: Slip): void {
  const { turn, child } = hand;
  const former = Slips.of(turn.state, child.id) ?? BLANK_SLIP;
  Slips.put(turn, child.id, slip);
  turn.emit(
    SlipSealed,
    {
      ...announce(hand, SlipSubmitted),
      slip: nameSlip(turn.state, child.id, slip),
      giftShows: slip.gifts.some(({ secret }) => secret) && houseRulesOf(turn.state).openSheets,
    },
    Slips.readers(turn.state, child.id),
  );
  for (const toId of new Set([...former.gifts, ...slip.gifts].map((gift) => gift.toId))) {
    const points = openlyGiven(slip, toId);
    if (points === openlyGiven(former, toId)) continue;
    const offer = {
      phase: hand.phase,
      character: refTo(child),
      recipient: refOf(turn.state, toId),
      giftPoints: points,
    };
    const { seatIds } = ownerAndGm(turn.state, toId);
    turn.emit(GiftOffered, offer, gmAnd(child.ownerId, ...seatIds));
  }
}

function respelled({ turn, child }: Hand, raises: readonly Raise[]): Raise[] {
  const skills = raised(child.skills, [...(Directions.of(turn.state, child.id) ?? []), ...raises]);
  return raises.map((raise) => ({ ...raise, skill: spelled(skills, raise.skill) }));
}

/** The player's spending rested on the points directed before, so it is made again. */
export function handInDirection(hand: Hand, given: readonly Raise[]): void {
  const { turn, child } = hand;
  Directions.clear(turn, [child.id]);
  Spendings.clear(turn, [child.id]);
  const raises = respelled(hand, given);
  Directions.put(turn, child.id, raises);
  turn.emit(
    DirectionSealed,
    { ...announce(hand, SkillsDirected), raises },
    Directions.readers(turn.state, child.id),
  );
}

export function handInSpending(hand: Hand, { raises: given, stances }: Spending): void {
  const { turn, child } = hand;
  const raises = respelled(hand, given);
  Spendings.put(turn, child.id, { raises, stances });
  Notes.clear(turn, [child.id]);
  Returns.clear(turn, [child.id]);
  turn.emit(
    SpendingSealed,
    { ...announce(hand, SkillsSpent), raises, stances: nameStances(turn.state, stances) },
    Spendings.readers(turn.state, child.id),
  );
}
