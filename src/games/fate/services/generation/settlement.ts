import { titled } from '../../../../kernel/phrases';
import type { Documents } from '../../../../kernel/state';
import { labelOf } from '../../content/ladder';
import { type ACCOUNTS, addDots, addLevels, type FateCharacter, namesOf, rankIn } from '../character';
import { budgetFor, fromTraining, POINTS_PER_PURCHASE, purseOf } from './budgets';
import type { Chapter } from './chapters';
import { slipsIn } from './contests';
import { BLANK_SLIP, contestOf, type Generation, planOf, type Raise } from './documents';
import { idsOf, livingIn } from './family';
import { nameDots, namePlan, nameSlip, trainerName, withLevels } from './naming';
import { costOf } from './plans';
import { raised } from './raises';
import { Directions, prefetchPhase, Spendings } from './sealed';
import { secretTiesGained, tiesGained } from './ties';

export interface Posting {
  account: (typeof ACCOUNTS)[number];
  change: number;
  reason: string;
}

/** All that closing the phase does to one child. */
export interface Settlement {
  child: FateCharacter;
  growth: Pick<FateCharacter, 'skills' | 'aspects' | 'connections' | 'influences' | 'ties' | 'secretTies'>;
  chapter: Chapter;
  postings: Posting[];
}

/** The GM's preview and the commit both come from here. `documents` must be able to read every secret. */
export function settle(documents: Documents, generation: Generation): Settlement[] {
  prefetchPhase(documents, generation.childIds);
  const children = livingIn(documents, generation);
  const slips = slipsIn(documents, generation);
  const directions = Directions.read(documents, idsOf(children));
  const spendings = Spendings.read(documents, idsOf(children));

  return children.map((child) => {
    const { id } = child;
    const plan = namePlan(documents, id, planOf(generation, id));
    const slip = slips.get(id);
    const directed = directions.get(id) ?? [];
    const { raises = [], stances = [] } = spendings.get(id) ?? {};
    const contest = contestOf(generation, id);
    const wonContest = contest ? contest.winnerId === id : null;

    const { parent = null, trainer = null, sibling = null } = plan.training ?? {};
    const connection = wonContest === false ? null : (trainer?.trim() ?? (parent && titled(parent)));
    const ties = tiesGained(generation, id, stances);
    const secretTies = secretTiesGained(generation, id, slip ?? BLANK_SLIP);
    const growth = {
      skills: raised(child.skills, [...directed, ...raises]),
      aspects: withLevels(child.aspects, plan.aspects),
      connections: connection === null ? child.connections : addLevels(child.connections, connection, 1),
      influences: addDots(child.influences, sibling ? [{ towardId: sibling.id, dots: 1 }] : []),
      ties: addDots(child.ties, ties),
      secretTies: addDots(child.secretTies, secretTies),
    };

    const chapter: Chapter = {
      phase: generation.phase,
      born: child.birthPhase === generation.phase,
      plan,
      wonContest,
      skillGains: growth.skills
        .map(({ name, rank }) => ({ name, ranks: rank - rankIn(child, name), rank, label: labelOf(rank) }))
        .filter(({ ranks }) => ranks > 0),
      aspectGains: [
        ...withLevels([], plan.aspects).map(({ name, level }) => ({
          kind: 'PERSONAL' as const,
          name,
          change: level,
        })),
        ...(connection === null ? [] : [{ kind: 'CONNECTION' as const, name: connection, change: 1 }]),
        ...(sibling ? [{ kind: 'INFLUENCED_BY' as const, name: sibling.name, change: 1 }] : []),
      ],
      tieChanges: nameDots(documents, ties),
      adjustments: generation.adjustments
        .filter(({ characterId }) => characterId === id)
        .map(({ text }) => text),
      secrets: {
        slip: slip ? nameSlip(documents, id, slip) : null,
        directedRaises: directed,
        tieChanges: nameDots(documents, secretTies),
      },
    };
    return { child, growth, chapter, postings: postingsFor(documents, generation, child, chapter, raises) };
  });
}

/** The owner reads these, so they say nothing of what anyone else bid or gave. */
function postingsFor(
  documents: Documents,
  generation: Generation,
  child: FateCharacter,
  { phase, born, plan, secrets }: Chapter,
  raises: readonly Raise[],
): Posting[] {
  const posting = (account: Posting['account'], change: number, reason: string): Posting => ({
    account,
    change,
    reason: `Phase ${phase}: ${reason}`,
  });
  const buy = (experience: number, points: number, what: string) => [
    posting('EXPERIENCE', -experience, what),
    posting('SKILL_POINTS', points, what),
  ];
  const place = (placed: readonly Raise[], how: string) =>
    placed.map(({ skill, ranks }) => posting('SKILL_POINTS', -ranks, `${how} ${skill}`));

  const cost = costOf(planOf(generation, child.id));
  const given = budgetFor(generation, child).points - purseOf(documents, generation, child).budget.points;
  const backed = [...new Map(secrets?.slip?.gifts.map(({ to }) => [to.id, to])).values()];
  return [
    posting('POTENTIAL', -cost, 'turned into Experience'),
    posting('EXPERIENCE', cost, 'made from Potential'),
    ...buy(plan.skillPurchases, plan.skillPurchases * POINTS_PER_PURCHASE, 'skill purchase'),
    ...plan.aspects.flatMap((aspect) => buy(1, 1, `a level of ${aspect}`)),
    ...(plan.training
      ? buy(1, fromTraining(generation, child.id, null).points, `training with ${trainerName(plan.training)}`)
      : []),
    posting('SKILL_POINTS', born ? -plan.aspects.length : 0, 'forfeited in the phase of birth'),
    posting('SKILL_POINTS', -given, `given to ${namesOf(backed) || 'a contestant'}`),
    ...place(secrets?.directedRaises ?? [], 'directed to'),
    ...place(raises, 'spent on'),
  ].filter(({ change }) => change !== 0);
}
