import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { Card, Pending } from '../../ui/card';
import { Checkbox, Stepper } from '../../ui/choices';
import { Form, useForm } from '../../ui/form';

const RULES = graphql(`
  query FateHouseRules {
    fateHouseRules {
      potentialPerPhase
      potentialBeforeBirth
      startingParentConnection
    }
  }
`);

function Fields({ rules }: { rules: NonNullable<ResultOf<typeof RULES>['fateHouseRules']> }) {
  const form = useForm('house-rules', rules);
  const changed = JSON.stringify(form.values) !== JSON.stringify(rules);
  return (
    <Form
      form={form}
      submit={changed ? 'Save the house rules' : 'Saved'}
      disabled={!changed}
      onSubmit={() => form.send('fateHouseRulesSet', form.values)}
    >
      <p>A change holds from the next phase that opens.</p>
      <Stepper field={form.field('potentialPerPhase')} label="Potential each phase" min={1} />
      <Stepper
        field={form.field('startingParentConnection')}
        label="Connection to each parent at birth"
        min={0}
      />
      <Checkbox
        field={form.field('potentialBeforeBirth')}
        label="A child is born with the Potential of the phases before"
        hint="This lets the youngest keep up."
      />
    </Form>
  );
}

export function HouseRules() {
  const loaded = useQuery(RULES, {});
  const rules = loaded.data?.fateHouseRules;
  return <Card title="House rules">{rules ? <Fields rules={rules} /> : <Pending of={loaded} />}</Card>;
}
