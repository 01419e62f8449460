import { sum } from '../../../../kernel/dice/rolls';
import { nameKey } from '../../../../kernel/text/names';
import { labelOf } from '../../content/ladder';
import { STANDARD_SKILLS } from '../../content/skills';
import { spelled } from '../names';
import { countsOf, TOP_RANK } from './pyramid';
import { climb, legalSteps, type Steps } from './shapes';

export interface HeldSkill {
  name: string;
  rank: number;
}

/** Points to be placed on a sheet, by its player or by whoever directs some of them. */
export interface Placing {
  skills: readonly HeldSkill[];
  /** How many are placed now. */
  points: number;
  /** How many the player will have left, when a director places these. Keep `points` small if it is given. */
  pointsLeft?: number;
  /** Skills that may not be raised. */
  locked?: readonly string[];
  /** If given, no other skill may be raised: all that a sibling can teach, say. */
  only?: readonly string[] | null;
}

export interface Raise {
  skill: string;
  ranks: number;
}

/** A legal way to place the points. */
export interface Spending {
  raises: (Raise & { to: number; label: string })[];
  /** The pyramid afterwards. */
  counts: number[];
}

export interface NearestSpending extends Spending {
  /** How many of the points asked for were taken back. */
  removed: number;
  /** How many went where they were not asked for. With `removed`, 0 if the spending was legal as it stood. */
  added: number;
}

/** The skills that may rise, in the order that they get the chance. The first `wished` were asked for, and those after `named` are placeholders. */
interface Queue {
  skills: HeldSkill[];
  wished: number;
  named: number;
}

interface Option {
  steps: Steps;
  ranks: number[];
}

const ALWAYS_OPEN = STANDARD_SKILLS.filter(
  ({ fromLifePhase, needsStyle }) => fromLifePhase <= 2 && !needsStyle,
).map(({ name }) => name);

function queueFor(placing: Placing, wishes: readonly string[]): Queue {
  const { skills, points, locked = [], only } = placing;
  const held = new Map(skills.map((skill) => [nameKey(skill.name), skill]));
  const allowed = only && new Set(only.map(nameKey));
  const passed = new Set(locked.map(nameKey));
  const queue: HeldSkill[] = [];
  const join = (name: string) => {
    const key = nameKey(name);
    if (!passed.has(key) && (!allowed || allowed.has(key))) {
      queue.push(held.get(key) ?? { name: spelled([], name), rank: 0 });
    }
    passed.add(key);
  };

  wishes.forEach(join);
  const wished = queue.length;
  [...skills.map(({ name }) => name), ...(only ?? ALWAYS_OPEN)].forEach(join);
  const named = queue.length;
  const unbought = () => queue.filter(({ rank }) => rank === 0).length;
  for (let number = 1; !only && unbought() < points; number++) join(`New skill ${number}`);
  return { skills: queue, wished, named };
}

const ranksOf = (skills: readonly HeldSkill[]) => skills.map(({ rank }) => rank);

function optionsFor({ skills, points, pointsLeft = 0 }: Placing, queue: Queue): Option[] {
  const before = ranksOf(queue.skills);
  return [...legalSteps(countsOf(ranksOf(skills)), points, pointsLeft)].flatMap((steps) => {
    const ranks = climb(before, steps);
    return ranks ? [{ steps, ranks }] : [];
  });
}

function describe(placing: Placing, queue: readonly HeldSkill[], { steps, ranks }: Option): Spending {
  return {
    raises: queue.flatMap(({ name, rank }, index) => {
      const to = ranks[index] ?? rank;
      return to > rank ? [{ skill: name, ranks: to - rank, to, label: labelOf(to) }] : [];
    }),
    counts: countsOf(ranksOf(placing.skills)).map(
      (count, rung) => count + (steps[rung] ?? 0) - (steps[rung + 1] ?? 0),
    ),
  };
}

/** Highest first, comparing scores entry by entry. Between equals, fewer points on placeholders is better. */
function bestFirst(placing: Placing, queue: Queue, score: (option: Option) => number[]): Option[] {
  return optionsFor(placing, queue)
    .map((option) => ({ option, score: [...score(option), -sum(option.ranks.slice(queue.named))] }))
    .sort((a, b) => {
      const at = a.score.findIndex((value, index) => value !== b.score[index]);
      return (b.score[at] ?? 0) - (a.score[at] ?? 0);
    })
    .map(({ option }) => option);
}

const rotated = <Item>(items: readonly Item[], by: number): Item[] => [
  ...items.slice(by % items.length),
  ...items.slice(0, by % items.length),
];

/**
 * Up to `count` different legal spendings; none only if there are none. The first takes the first hope as
 * high as it can go, then the second, and so on. The rest vary the shape and which hope comes first.
 */
export function suggestSpendings(placing: Placing, hopes: readonly string[] = [], count = 5): Spending[] {
  const queue = queueFor(placing, hopes);
  const wished = queue.skills.slice(0, queue.wished);
  const others = queue.skills.slice(queue.wished, queue.named);
  const best = bestFirst(placing, queue, ({ ranks }) => ranks.slice(0, queue.wished));
  const turns = Array.from({ length: count }, (_, turn) => turn);
  const favouring = turns
    .slice(0, Math.max(1, wished.length))
    .map((by) => [...rotated(wished, by), ...others]);
  const refilled = turns.map((by) => [...wished, ...rotated(others, by)]);

  const found = new Map<string, Spending>();
  for (const orders of [favouring, refilled]) {
    for (const { steps } of best.slice(0, count)) {
      for (const named of orders) {
        const order = [...named, ...queue.skills.slice(queue.named)];
        const ranks = climb(ranksOf(order), steps);
        if (!ranks || found.size === count) continue;
        const spending = describe(placing, order, { steps, ranks });
        const key = JSON.stringify(spending.raises.map(({ skill, to }) => `${to}${skill}`).sort());
        if (!found.has(key)) found.set(key, spending);
      }
    }
  }
  return [...found.values()];
}

/** The legal spending that leaves the most points where they were asked for; null if none is legal. */
export function nearestSpending(placing: Placing, raises: readonly Raise[]): NearestSpending | null {
  const wanted = new Map(placing.skills.map(({ name, rank }) => [nameKey(name), rank]));
  for (const { skill, ranks } of raises)
    wanted.set(nameKey(skill), (wanted.get(nameKey(skill)) ?? 0) + ranks);
  const goalOf = (name: string) => Math.min(TOP_RANK, wanted.get(nameKey(name)) ?? 0);

  // A skill that is headed higher has more use for each step, so it goes first.
  const wishes = raises.map(({ skill }) => skill).sort((a, b) => goalOf(b) - goalOf(a));
  const queue = queueFor(placing, wishes);
  const goals = queue.skills.slice(0, queue.wished).map(({ name, rank }) => ({ rank, goal: goalOf(name) }));
  const kept = ({ ranks }: Option) =>
    goals.map(({ rank, goal }, index) => Math.min(goal, ranks[index] ?? rank) - rank);

  const [nearest] = bestFirst(placing, queue, (option) => {
    const each = kept(option);
    return [sum(each), ...each];
  });
  if (!nearest) return null;
  const stayed = sum(kept(nearest));
  return {
    ...describe(placing, queue.skills, nearest),
    removed: sum(raises.map(({ ranks }) => ranks)) - stayed,
    added: placing.points - stayed,
  };
}
