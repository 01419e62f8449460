import { titled } from '../../../../kernel/text/phrases';
import type { Documents } from '../../../../kernel/state/state';
import { addDots, type FateCharacter, namesOf } from '../character';
import { birthAspectsIn } from '../arrears';
import { budgetFor, fromTraining } from './budgets';
import { purseOf } from './purses';
import type { Chapter } from './chapters';
import { slipsIn } from './contests';
import { BLANK_SLIP, contestEntered, type Generation, planOf, type Raise } from './documents';
import { idsOf, livingIn } from './family';
import { grow, type Posting, postingsOf } from './growth';
import { nameDots, namePlan, nameSlip } from './naming';
import { Directions, prefetchPhase, Spendings } from './sealed';
import { secretTiesGained, tiesGained } from './ties';

/** All that closing the phase does to one child. */
export interface Settlement {
  child: FateCharacter;
  growth: Pick<
    FateCharacter,
    'arrears' | 'skills' | 'aspects' | 'connections' | 'influences' | 'ties' | 'secretTies'
  >;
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
    const contest = contestEntered(generation, id);
    const wonContest = contest ? contest.winnerId === id : null;

    const { parent = null, trainer = null, sibling = null } = plan.training ?? {};
    const connection = wonContest === false ? null : (trainer?.trim() ?? (parent && titled(parent)));
    const ties = tiesGained(generation, id, stances);
    const secretTies = secretTiesGained(generation, id, slip ?? BLANK_SLIP);
    const grown = grow(child, plan, [...directed, ...raises], connection);
    const growth = {
      ...grown.growth,
      influences: addDots(child.influences, sibling ? [{ towardId: sibling.id, dots: 1 }] : []),
      ties: addDots(child.ties, ties),
      secretTies: addDots(child.secretTies, secretTies),
    };

    const chapter: Chapter = {
      phase: generation.phase,
      born: child.birthPhase === generation.phase,
      plan,
      wonContest,
      skillGains: grown.gains.skillGains,
      aspectGains: [
        ...grown.gains.aspectGains,
        ...(sibling ? [{ kind: 'INFLUENCED_BY' as const, name: sibling.name, change: 1 }] : []),
      ],
      tieChanges: nameDots(documents, child.ties, ties),
      adjustments: generation.adjustments
        .filter(({ characterId }) => characterId === id)
        .map(({ text }) => text),
      secrets: {
        slip: slip ? nameSlip(documents, id, slip) : null,
        directedRaises: directed,
        tieChanges: nameDots(documents, addDots(growth.ties, child.secretTies), secretTies),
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
  const given = budgetFor(generation, child).points - purseOf(documents, generation, child).budget.points;
  const backed = [...new Map(secrets?.slip?.gifts.map(({ to }) => [to.id, to])).values()];
  return postingsOf(`Phase ${phase}`, {
    plan,
    trained: fromTraining(generation, child.id, null).points,
    lost: [
      {
        points: born ? plan.aspects.length : birthAspectsIn(child, plan),
        reason: 'forfeited in the phase of birth',
      },
      { points: given, reason: `given to ${namesOf(backed) || 'a contestant'}` },
    ],
    directed: secrets?.directedRaises ?? [],
    raises,
  });
}
