import { graphql, type VariablesOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { Odds } from '../../ui/dice';

const ODDS = graphql(`
  query RoundOdds($a: CenturyNextRoundInput!, $b: CenturyNextRoundInput!) {
    odds: centuryNextRoundOdds(a: $a, b: $b) {
      outcomes {
        hitsToA
        hitsToB
        chance {
          probability
        }
      }
    }
  }
`);

/** Who is likely to come off better, were these two alone. */
export function RoundOdds(pair: VariablesOf<typeof ODDS>) {
  const { data, error } = useQuery(ODDS, pair);
  if (error !== undefined || !data) return <p class="odds-space" />;
  const chanceOf = (lead: number) =>
    data.odds.outcomes
      .filter(({ hitsToA, hitsToB }) => Math.sign(hitsToB - hitsToA) === lead)
      .reduce((sum, { chance }) => sum + chance.probability, 0);
  return (
    <div class="odds-space">
      <p class="hint">Against a random move, you come off:</p>
      <Odds
        bands={[
          { label: 'worse', tone: 'bad', probability: chanceOf(-1) },
          { label: 'even', tone: 'mixed', probability: chanceOf(0) },
          { label: 'better', tone: 'good', probability: chanceOf(1) },
        ]}
      />
    </div>
  );
}
