import { graphql, type VariablesOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import type { Form } from '../../forms';
import { Odds } from '../../ui/dice';

const ODDS = graphql(`
  query FateOdds($characterId: ID!, $skill: String!, $ageMatters: Boolean, $modifier: Int, $difficulty: Int) {
    odds: fateNextCheckOdds(
      characterId: $characterId
      skill: $skill
      ageMatters: $ageMatters
      modifier: $modifier
      difficulty: $difficulty
    ) {
      results {
        result {
          outcome
        }
        chance {
          probability
        }
      }
    }
  }
`);

/** A bar for a character's own roll against a difficulty. */
export function CheckOdds({ form }: { form: Form }) {
  // Where the GM has to be asked, the roll is inside the request.
  const roll = form.mutation === 'requestMake' ? (form.input as { input: unknown }).input : form.input;
  const { characterId, skill, ageMatters, modifier, difficulty } = roll as VariablesOf<typeof ODDS>;
  const asked =
    skill && typeof difficulty === 'number' ? { characterId, skill, ageMatters, modifier, difficulty } : null;
  const results = useQuery(ODDS, asked).data?.odds.results;
  const success = (results ?? []).reduce(
    (sum, { result, chance }) => sum + (result.outcome === 'SUCCESS' ? chance.probability : 0),
    0,
  );
  return (
    <div class="chances">
      {results && (
        <Odds
          bands={[
            { label: 'failure', probability: 1 - success, tone: 'bad' },
            { label: 'success', probability: success, tone: 'good' },
          ]}
        />
      )}
    </div>
  );
}
