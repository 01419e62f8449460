import { graphql, type ResultOf } from 'rulekeeper/client';
import { PLAN, RAISE, SLIP } from '../terms';

/** A child's actions in a phase, which the Play tab places. */
export const GROWING = [
  ...['fatePlanSubmit', 'fateSlipSubmit', 'fateSkillsDirect', 'fateSkillsSpend', 'fatePurchasesChange'],
  ...['fateSpendingReturn', 'fatePlanReopen', 'fateStandingOrderSet', 'fateStandingOrderClear'],
];

const BUDGET = graphql(
  `
    fragment Budget on FateBudget {
      character {
        id
        name
      }
      director {
        id
        name
      }
      directedRaises {
        ...Raise
      }
      raises {
        ...Raise
      }
      note
    }
  `,
  [RAISE],
);

export const GENERATION = graphql(
  `
    query FateGeneration {
      fateYear
      fateGeneration {
        phase
        stage
        era {
          firstYear
          lastYear
          events
        }
        reminder
        deadline
        stageSeconds
        children {
          character {
            id
            name
          }
          born
          hasSlip
          plan {
            ...Plan
          }
          slip {
            ...Slip
          }
          openGifts {
            points
            from {
              name
            }
          }
          standingOrder {
            bid
          }
        }
        contests {
          parent
          winner {
            id
          }
          sides {
            contestant {
              id
              name
            }
            backers {
              name
            }
          }
          standings {
            character {
              id
              name
            }
            bid
            gifts
            total
            connection
          }
        }
        budgets {
          ...Budget
        }
        pupilBudgets {
          ...Budget
        }
      }
    }
  `,
  [PLAN, SLIP, BUDGET],
);

export type Generation = NonNullable<ResultOf<typeof GENERATION>['fateGeneration']>;
export type Child = Generation['children'][number];
export type Contest = Generation['contests'][number];
export type Budget = ResultOf<typeof BUDGET>;

export interface OfGeneration {
  generation: Generation;
}

export interface OfChild extends OfGeneration {
  child: Child;
}

export const budgetOf = ({ generation, child }: OfChild) =>
  generation.budgets.find(({ character }) => character.id === child.character.id);

export const contestOf = ({ generation, child }: OfChild) =>
  generation.contests.find(({ sides }) =>
    sides.some(({ contestant }) => contestant.id === child.character.id),
  );
