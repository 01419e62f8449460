import type { CharacterRef } from '../../../../kernel/campaign/characters';
import { defineEvent, type EventKind } from '../../../../kernel/campaign/journal';
import { counted, ended, listed, titled } from '../../../../kernel/text/phrases';
import { phaseNumbered } from '../../content/phases';
import { namesOf } from '../character';
import { describeSkills, type Gains, type ToldChapter } from './chapters';
import type { Standing } from './contests';
import type { Budget, Raise } from './documents';
import {
  describePlan,
  describeRaises,
  describeSlip,
  describeTies,
  type NamedContest,
  type NamedPlan,
  type NamedSlip,
  type NamedStance,
  type SeenPlan,
  showsSomething,
  type TieChange,
} from './naming';

// The events of a phase. Handing something in has two: the table hears that it was, and its readers hear what it says.

interface OfChild {
  phase: number;
  character: CharacterRef;
}

const sentences = (...parts: string[]): string => parts.map(ended).join(' ');

interface Opening {
  phase: number;
  firstYear: number;
  lastYear: number;
  newborn: CharacterRef[];
  /** The balance is null unless sheets are open. */
  potentials: { character: CharacterRef; change: number; balance: number | null }[];
}

const describeOpening = ({ phase, firstYear, lastYear }: Opening) =>
  `Phase ${phase}, ${firstYear} to ${lastYear}, opens for planning`;

const describeNewborn = ({ newborn }: Opening): string[] =>
  newborn.length > 0 ? [`${namesOf(newborn)} ${newborn.length > 1 ? 'are' : 'is'} born`] : [];

export const PhaseOpened = defineEvent<Opening>(
  'fate.phase.opened',
  (opening) => sentences(describeOpening(opening), ...describeNewborn(opening)),
  {
    lines: (opening) => [
      ended(describeOpening(opening)),
      ...phaseNumbered(opening.phase).events,
      ...describeNewborn(opening).map(ended),
    ],
  },
);

export const describeBirth = (newborn: CharacterRef[], elders: CharacterRef[]): string =>
  `The birth of ${namesOf(newborn)} changes how the parents treat ${namesOf(elders)}. Adjust their Connections before planning closes.`;

export const BirthNoted = defineEvent<{ phase: number; newborn: CharacterRef[]; elders: CharacterRef[] }>(
  'fate.birth.noted',
  ({ newborn, elders }) => describeBirth(newborn, elders),
  { bookkeeping: true },
);

const handedIn = (type: string, byHand: (name: string) => string, what: string) =>
  defineEvent<OfChild & { atDeadline: boolean }>(
    type,
    ({ character, atDeadline }) =>
      ended(atDeadline ? `At the deadline, ${what} for ${character.name}` : byHand(character.name)),
    { bookkeeping: true },
  );

export const PlanSubmitted = handedIn(
  'fate.plan.submitted',
  (name) => `${name} hands in a plan`,
  'a plan is handed in',
);
export const SlipSubmitted = handedIn(
  'fate.slip.submitted',
  (name) => `${name} hands in a slip`,
  'a slip is handed in',
);
export const SkillsDirected = handedIn(
  'fate.skills.directed',
  (name) => `Points are directed for ${name}`,
  'points are directed',
);
export const SkillsSpent = handedIn(
  'fate.skills.spent',
  (name) => `${name} hands in a spending`,
  'a spending is worked out',
);

export const SOURCES = ['CHOICE', 'STANDING_ORDER', 'DEFAULT'] as const;
/** Only a choice's readers are told this, since the default bid is common knowledge. */
export type Source = (typeof SOURCES)[number];

const BY: Record<Source, string> = {
  CHOICE: '',
  STANDING_ORDER: 'By standing order, ',
  DEFAULT: 'By default, ',
};

export const PlanSealed = defineEvent<OfChild & { plan: NamedPlan; madeBy: Source; warnings: string[] }>(
  'fate.plan.sealed',
  ({ character, plan, madeBy, warnings }) =>
    sentences(`${BY[madeBy]}${character.name} plans to ${describePlan(plan)}`, ...warnings),
  { bookkeeping: true },
);

const GIFT_SHOWS = 'Sheets are open in this campaign, so a secret gift can be worked out from them';

export const SlipSealed = defineEvent<OfChild & { slip: NamedSlip; madeBy: Source; giftShows: boolean }>(
  'fate.slip.sealed',
  ({ character, slip, madeBy, giftShows }) =>
    sentences(`${BY[madeBy]}${character.name} ${describeSlip(slip)}`, ...(giftShows ? [GIFT_SHOWS] : [])),
  { bookkeeping: true },
);

export const DirectionSealed = defineEvent<OfChild & { raises: Raise[]; madeBy: Source }>(
  'fate.direction.sealed',
  ({ character, raises, madeBy }) =>
    `${BY[madeBy]}${character.name} is made to learn ${describeRaises(raises)}.`,
  { bookkeeping: true },
);

export const SpendingSealed = defineEvent<
  OfChild & { raises: Raise[]; stances: NamedStance[]; madeBy: Source }
>(
  'fate.spending.sealed',
  ({ character, raises, stances, madeBy }) =>
    sentences(
      `${BY[madeBy]}${character.name} raises ${describeRaises(raises)}`,
      ...stances.map(({ toward, stance }) => `They choose ${titled(stance)} toward ${toward.name}`),
    ),
  { bookkeeping: true },
);

/** An event whose summary is its lines, run together. */
const told = <Data extends object>(
  type: string,
  lines: (data: Data) => string[],
  reading: Pick<EventKind<Data>, 'tellsOf'> = {},
) =>
  defineEvent<Data>(type, (data) => sentences(...lines(data)), {
    ...reading,
    lines: (data) => lines(data).map(ended),
  });

/** Once a phase is over, a recap tells what the children did in place of what they planned. */
const OF_THE_PHASE = { tellsOf: ({ phase }: { phase: number }) => `fate.phase:${phase}` };

export const PlanningClosed = told<{ phase: number; plans: SeenPlan[]; contests: NamedContest[] }>(
  'fate.planning.closed',
  ({ phase, plans, contests }) => [
    `Planning for phase ${phase} closes`,
    ...plans.filter(showsSomething).map((plan) => `${plan.character.name} plans to ${describePlan(plan)}`),
    ...contests.map(
      ({ parent, sides }) =>
        `${namesOf(sides.map(({ contestant }) => contestant))} must bid for ${titled(parent)}`,
    ),
  ],
  OF_THE_PHASE,
);

export const PlanRevised = defineEvent<OfChild & { plan: SeenPlan }>(
  'fate.plan.revised',
  ({ character, plan }) =>
    showsSomething(plan)
      ? ended(`${character.name} plans instead to ${describePlan(plan)}`)
      : `${character.name} hands in a new plan, with no trainer or activity.`,
  OF_THE_PHASE,
);

export const GiftOffered = defineEvent<OfChild & { recipient: CharacterRef; giftPoints: number }>(
  'fate.gift.offered',
  ({ character, recipient, giftPoints }) =>
    giftPoints > 0
      ? `${character.name} openly adds ${counted(giftPoints, 'point')} to ${recipient.name}'s bid.`
      : `${character.name} takes back an open gift to ${recipient.name}'s bid.`,
  { bookkeeping: true },
);

export const BiddingClosed = told<{ phase: number; contests: NamedContest[] }>(
  'fate.bidding.closed',
  ({ phase, contests }) => [
    `Bidding in phase ${phase} closes`,
    ...contests.flatMap(({ parent, sides, winner }) => [
      `${titled(parent)} has time for ${winner?.name ?? 'nobody'}`,
      ...sides
        .filter(({ backers }) => backers.length > 0)
        .map(({ contestant, backers }) => `${namesOf(backers)} openly backed ${contestant.name}`),
    ]),
  ],
);

export const BidsCounted = defineEvent<{ phase: number; standings: Standing[] }>(
  'fate.bids.counted',
  ({ standings }) =>
    `The bids, with gifts: ${listed(standings.map(({ character, total, parent }) => `${character.name} ${total} for ${titled(parent)}`))}.`,
  { bookkeeping: true },
);

export const BudgetIssued = defineEvent<OfChild & { budget: Budget }>(
  'fate.budget.issued',
  ({ character, budget: { points, directed, directedMax } }) =>
    `${character.name} has ${counted(points, 'skill point')}` +
    (directed === 0
      ? '.'
      : `, with ${directed}${directedMax > directed ? ` to ${directedMax}` : ''} to be directed.`),
  { bookkeeping: true },
);

export const PhaseCommitted = told<{ phase: number; chapters: ToldChapter[] }>(
  'fate.phase.committed',
  ({ phase, chapters }) => [`Phase ${phase} is over`, ...chapters.map(({ summary }) => summary)],
  OF_THE_PHASE,
);

export const SkillsGained = defineEvent<{ character: CharacterRef; gainedSkills: Gains['skillGains'] }>(
  'fate.skills.gained',
  ({ character, gainedSkills }) => ended(`${character.name} becomes ${describeSkills(gainedSkills)}`),
);

export const TiesHidden = defineEvent<OfChild & { tieChanges: TieChange[] }>(
  'fate.ties.hidden',
  ({ character, tieChanges }) => ended(`${character.name} secretly ${describeTies(tieChanges).join('; ')}`),
);

export const GenerationFinished = defineEvent<{ children: CharacterRef[] }>(
  'fate.generation.finished',
  ({ children }) =>
    ended(`It is 1939, and generation is over${children.length > 0 ? ` for ${namesOf(children)}` : ''}`),
);
