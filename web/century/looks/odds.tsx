import type { ComponentChildren } from 'preact';
import { graphql, type InputOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import type { Form } from '../../forms';
import { type Band, Odds } from '../../ui/dice';
import { dollars, signed } from '../../ui/text';

// The odds of the command that a form would send, as a bar.

const CHECK = graphql(`
  query CheckOdds(
    $characterId: ID!
    $stat: CenturyStat!
    $knack: String
    $luck: CenturyLuck
    $modifier: Int!
    $advantage: Boolean!
  ) {
    odds: centuryNextCheckOdds(
      characterId: $characterId
      stat: $stat
      knack: $knack
      luck: $luck
      modifier: $modifier
      advantage: $advantage
    ) {
      failure {
        probability
      }
      partial {
        probability
      }
      success {
        probability
      }
      modifiers {
        value
        source
      }
      droppedBecause
    }
  }
`);

const PURCHASE = graphql(`
  query PurchaseOdds(
    $characterId: ID!
    $tier: String
    $priceCents: Int
    $windfalls: Int
    $knack: String
    $luck: CenturyLuck
    $modifier: Int!
    $advantage: Boolean!
  ) {
    odds: centuryNextPurchaseOdds(
      characterId: $characterId
      tier: $tier
      priceCents: $priceCents
      windfalls: $windfalls
      knack: $knack
      luck: $luck
      modifier: $modifier
      advantage: $advantage
    ) {
      outcomes {
        outcome
        bought
        paidCents
        walletPointsLost
        chance {
          probability
        }
      }
    }
  }
`);

const ROUND = graphql(`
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

interface Props {
  form: Form;
}

/** With no bands to draw, the form's own words stand in the bar's place. */
function Bar({ form, bands, children }: Props & { bands: Band[] | undefined; children?: ComponentChildren }) {
  return (
    <div class="odds-space">
      <p class="hint">{bands ? children : form.outlook}</p>
      {bands && <Odds bands={bands} />}
    </div>
  );
}

/** What may tilt a check, a con or a purchase. */
function edgeOf({ input }: Form) {
  const { characterId, knack, luck, modifier, advantage } = input as InputOf<'centuryCheckRoll'>;
  return { characterId, knack, luck, modifier: modifier ?? 0, advantage: advantage ?? false };
}

export function CheckOdds({ form }: Props) {
  const { stat = 'CHARMING' } = form.input as Partial<InputOf<'centuryCheckRoll'>>;
  const odds = useQuery(CHECK, form.ready ? { ...edgeOf(form), stat } : null).data?.odds;
  const sum = odds?.modifiers.map(({ value, source }) => `${signed(value)} ${source}`) ?? [];
  const bands: Band[] | undefined = odds
    ? [
        { ...odds.failure, label: 'failure', tone: 'bad' },
        { ...odds.partial, label: 'partial', tone: 'mixed' },
        { ...odds.success, label: 'success', tone: 'good' },
      ]
    : undefined;
  return (
    <Bar form={form} bands={bands}>
      {[...sum, odds?.droppedBecause].filter(Boolean).join(' · ')}
    </Bar>
  );
}

const TONES = { FAILURE: 'bad', PARTIAL: 'mixed', SUCCESS: 'good' } as const;

export function PurchaseOdds({ form }: Props) {
  const { tier, priceCents, windfalls } = form.input as InputOf<'centuryPurchaseMake'>;
  const odds = useQuery(PURCHASE, form.ready ? { ...edgeOf(form), tier, priceCents, windfalls } : null).data
    ?.odds;
  const bands = odds?.outcomes.map(({ outcome, bought, paidCents, walletPointsLost, chance }): Band => {
    const cash = paidCents === 0 ? 'free' : dollars(paidCents);
    const wallet = walletPointsLost > 0 ? 'costs a Wallet Point' : 'bought';
    const label = bought ? (tier ? cash : wallet) : 'not bought';
    return { ...chance, label, tone: TONES[outcome ?? 'SUCCESS'] };
  });
  return <Bar form={form} bands={bands} />;
}

/** Who is likely to come off better, were these two alone. */
export function RoundOdds({ form, known }: Props & { known: boolean }) {
  const { characterId, action, range, disarm, luck, targetId } =
    form.input as InputOf<'centuryActionDeclare'>;
  const isMode = action === 'ALL_OUT' || action === 'CAREFUL' || action === 'DEFEND';
  const pair =
    isMode && known && form.ready && targetId
      ? { a: { characterId, action, range, disarm, luck }, b: { characterId: targetId } }
      : null;
  const odds = useQuery(ROUND, pair).data?.odds;
  if (!pair) return form.outlook && <p class="outlook">{form.outlook}</p>;
  const chanceOf = (lead: number) =>
    (odds?.outcomes ?? [])
      .filter(({ hitsToA, hitsToB }) => Math.sign(hitsToB - hitsToA) === lead)
      .reduce((sum, { chance }) => sum + chance.probability, 0);
  const bands: Band[] = [
    { label: 'worse', tone: 'bad', probability: chanceOf(-1) },
    { label: 'even', tone: 'mixed', probability: chanceOf(0) },
    { label: 'better', tone: 'good', probability: chanceOf(1) },
  ];
  return (
    <Bar form={form} bands={odds && bands}>
      Against a random move, you come off:
    </Bar>
  );
}
