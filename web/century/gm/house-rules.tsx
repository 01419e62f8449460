import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { Card, Pending } from '../../ui/card';
import { Checkbox, ChooseOne, Stepper } from '../../ui/choices';
import { NumberField } from '../../ui/fields';
import { Form, useForm } from '../../ui/form';
import { centsOf } from '../terms';
import { Homebrew } from './homebrew';

const RULES = graphql(`
  query CenturyHouseRules {
    centuryHouseRules {
      knackBonus
      extraHit
      suitMinimumCents
      wakeWithHealth
      playersRollChases
      playersEnterEras
    }
  }
`);

function Fields({
  rules: { suitMinimumCents, ...rules },
}: {
  rules: ResultOf<typeof RULES>['centuryHouseRules'];
}) {
  const form = useForm('house-rules', { ...rules, suit: String(suitMinimumCents / 100) });
  const { suit, ...chosen } = form.values;
  return (
    <Form
      form={form}
      submit="Save the house rules"
      onSubmit={() => form.send('centuryHouseRulesSet', { ...chosen, suitMinimumCents: centsOf(suit) })}
    >
      <ChooseOne
        field={form.field('knackBonus')}
        label="A knack gives"
        options={[
          { value: 'ADVANTAGE', label: 'Advantage' },
          { value: 'PLUS_TWO', label: '+2' },
        ]}
      />
      <ChooseOne
        field={form.field('extraHit')}
        label="A great roll’s extra hit counts"
        options={[
          { value: 'AFTER_DOUBLING', label: 'After a weapon doubles' },
          { value: 'BEFORE_DOUBLING', label: 'Before it doubles' },
        ]}
      />
      <NumberField
        field={form.field('suit', 'suitMinimumCents')}
        label="Dollars needed to roll for a suit"
        step={0.01}
        min={0}
        required
      />
      <Stepper field={form.field('wakeWithHealth')} label="Health on coming round" min={0} />
      <Checkbox field={form.field('playersRollChases')} label="A player in a chase may roll its next leg" />
      <Checkbox
        field={form.field('playersEnterEras')}
        label="Players choose how their characters enter a new era"
      />
    </Form>
  );
}

export function HouseRules() {
  const rules = useQuery(RULES, {});
  return (
    <>
      <Card title="House rules">
        {rules.data ? <Fields rules={rules.data.centuryHouseRules} /> : <Pending of={rules} />}
      </Card>
      <Homebrew />
    </>
  );
}
