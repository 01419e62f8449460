import { graphql, type VariablesOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { useResults } from '../../log/roll-fields';
import { More } from '../../ui/card';
import { Checkbox, ChooseOne, Stepper } from '../../ui/choices';
import { type Band, Odds } from '../../ui/dice';
import { NumberField, TextField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { optional } from '../../ui/text';
import { useCatalog } from '../catalog';
import { centsOf, dollars } from '../terms';
import type { OfCharacter } from './character';
import { edgeOf, KnackFields, NO_EDGE, rollOf, RulingFields } from './edge';
import { traitsOf, WeaponField, type WeaponKind } from './weapon';

const ODDS = graphql(`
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

const TONES = { FAILURE: 'bad', PARTIAL: 'mixed', SUCCESS: 'good' } as const;

function PurchaseOdds(purchase: VariablesOf<typeof ODDS>) {
  const { data, error } = useQuery(ODDS, purchase);
  if (error !== undefined || !data?.odds) return <p class="hint odds-space">{error}</p>;
  const bands = data.odds.outcomes.map(({ outcome, bought, paidCents, walletPointsLost, chance }): Band => {
    const cash = paidCents === 0 ? 'free' : dollars(paidCents);
    const wallet = walletPointsLost > 0 ? 'costs a Wallet Point' : 'bought';
    const label = bought ? (purchase.tier ? cash : wallet) : 'not bought';
    return { ...chance, label, tone: TONES[outcome ?? 'SUCCESS'] };
  });
  return <Odds bands={bands} />;
}

export function PurchaseForm({ character }: OfCharacter) {
  const characterId = character.id;
  const tiers = useCatalog()?.tiers ?? [];
  const tycoon = character.walletPoints !== null;
  const form = useForm(
    `purchase:${characterId}`,
    {
      ...NO_EDGE,
      item: '',
      secret: false,
      weapon: 'none' as WeaponKind,
      tier: tiers[0]?.key ?? '',
      price: '',
      windfalls: character.windfalls,
    },
    { stayOpen: true },
  );
  const { onDone, shown } = useResults();
  const { tier, price, windfalls } = form.values;
  const item = optional(form.values.item);
  const terms = tycoon ? { priceCents: centsOf(price) } : { tier, windfalls };
  const weapon = item ? traitsOf(form.values.weapon) : undefined;
  const buy = () =>
    form.send(
      'centuryPurchaseMake',
      { characterId, item, weapon, secret: !!item && form.values.secret, ...terms, ...rollOf(form.values) },
      { onDone },
    );
  return (
    shown ?? (
      <Form form={form} submit="Buy it" onSubmit={buy}>
        {tycoon ? (
          <NumberField
            field={form.field('price', 'priceCents')}
            label="Price in dollars"
            step={0.01}
            min={0}
            required
          />
        ) : (
          <ChooseOne
            field={form.field('tier')}
            label="About as dear as"
            options={tiers.map(({ key, name, minimumCents }) => ({
              value: key,
              label: name,
              detail: `Needs ${dollars(minimumCents)}`,
            }))}
          />
        )}
        <TextField field={form.field('item')} label="What it is" hint="Name it, and it goes on the sheet." />
        {item && <WeaponField field={form.field('weapon')} />}
        {item && <Checkbox field={form.field('secret')} label="Keep it secret" />}
        {character.windfalls > 0 && (
          <Stepper
            field={form.field('windfalls')}
            label="Windfalls to use"
            min={0}
            max={character.windfalls}
          />
        )}
        <More label="More choices">
          {!tycoon && <KnackFields character={character} field={form.field} />}
          <RulingFields field={form.field} />
        </More>
        {(tycoon ? price : tier) && (
          <PurchaseOdds characterId={characterId} {...terms} {...edgeOf(form.values)} />
        )}
      </Form>
    )
  );
}
