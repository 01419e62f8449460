import { only, OpenAction, useActions } from '../../forms';
import { Secret } from '../../ui/card';
import { budgetOf, GROWING, type OfChild } from '../growing/generation';
import { describePlan, describeRaises, describeSlip } from '../terms';

/** Shorter than the actions' own labels, and said of someone else. */
const LABELS: Partial<Record<string, string>> = {
  fatePlanSubmit: 'Plan for them',
  fateSlipSubmit: 'Fill in slip',
  fateSkillsDirect: 'Lessons',
  fateSkillsSpend: 'Spend for them',
  fateStandingOrderSet: 'Standing order',
};

/** What a child has handed in, and the GM's ways to act for them. */
export function ChildTools(props: OfChild) {
  const { generation, child } = props;
  const { character, plan, slip } = child;
  const timed = generation.deadline !== null || child.standingOrder !== null;
  const actions = only(useActions(child.born ? character.id : undefined), ...GROWING).filter(
    ({ name }) => timed || name !== 'fateStandingOrderSet',
  );
  const budget = budgetOf(props);
  const sealed = [
    generation.stage === 'PLANNING' && plan && describePlan(plan),
    slip && describeSlip(slip),
    !!budget?.directedRaises?.length && `Taught ${describeRaises(budget.directedRaises)}`,
    budget?.raises && `Chooses ${describeRaises(budget.raises)}`,
  ].filter(Boolean);
  return (
    <>
      {sealed.length > 0 && (
        <p class="aside">
          <Secret>Sealed</Secret> {sealed.join(' ')}
        </p>
      )}
      <div class="row tools" role="group" aria-label={character.name}>
        {actions.map((action) => (
          <OpenAction
            key={action.key}
            action={action}
            label={LABELS[action.name]}
            title={`${character.name}: ${action.label}`}
            instant={false}
          />
        ))}
      </div>
    </>
  );
}
