import { graphql, type ResultOf } from 'rulekeeper/client';
import { list, plural, words } from '../ui/text';

// The choices of generation, and how each is put into words.

export const PLAN = graphql(`
  fragment Plan on FatePlan {
    skillPurchases
    aspects
    activity
    training {
      parent
      trainer
      sibling {
        id
        name
      }
    }
  }
`);

export const SLIP = graphql(`
  fragment Slip on FateSlip {
    bid
    gifts {
      points
      secret
      to {
        id
        name
      }
    }
  }
`);

export const RAISE = graphql(`
  fragment Raise on FateRaise {
    skill
    ranks
    style
  }
`);

export type Plan = ResultOf<typeof PLAN>;
export type Slip = ResultOf<typeof SLIP>;
export type Raise = ResultOf<typeof RAISE>;

export const PARENTS = (['MUMMY', 'DADDY'] as const).map((value) => ({ value, label: words(value) }));

function sentence(parts: (string | false | null | undefined)[], otherwise: string): string {
  const said = list(parts.filter((part) => typeof part === 'string')) || otherwise;
  return `${said.charAt(0).toUpperCase()}${said.slice(1)}.`;
}

export function describePlan({ skillPurchases, aspects, activity, training }: Plan): string {
  const trainer = training?.parent ? words(training.parent) : (training?.sibling?.name ?? training?.trainer);
  return sentence(
    [
      trainer && `trains with ${trainer}`,
      !!skillPurchases && `makes ${plural(skillPurchases, 'skill purchase')}`,
      !!aspects?.length && `grows ${list(aspects.map((aspect) => `“${aspect}”`))}`,
      activity && `takes up ${activity}`,
    ],
    skillPurchases === null ? 'takes no training' : 'saves their Potential',
  );
}

export const describeSlip = ({ bid, gifts }: Slip): string =>
  sentence(
    [
      bid !== null && `bids ${bid}`,
      ...gifts.map(
        ({ points, secret, to }) =>
          `${secret ? 'secretly' : 'openly'} gives ${to.name} ${plural(points, 'point')}`,
      ),
    ],
    'a blank slip',
  );

export const describeRaises = (raises: readonly Raise[]): string =>
  sentence(
    raises.map(({ skill, ranks, style }) => `${skill}${style ? ` (${style})` : ''} +${ranks}`),
    'no points',
  );

export const years = ({ firstYear, lastYear }: { firstYear: number; lastYear: number }) =>
  `${firstYear}–${lastYear % 100}`;
