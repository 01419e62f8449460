import { useTable } from '../../table/table';
import { Secret } from '../../ui/card';
import { DialogButton } from '../../ui/dialog';
import { budgetOf, type OfChild } from '../growing/generation';
import { PlanForm } from '../growing/plan-form';
import { SlipForm } from '../growing/slip-form';
import { DirectForm, SpendForm } from '../growing/spend-form';
import { StandingOrderButton } from '../growing/standing-order';
import { describePlan, describeRaises, describeSlip } from '../terms';
import { ReasonButton } from './reason-button';
import { SendBackButton } from './send-back';

/** What a child has handed in, and the GM's ways to act for them. */
export function ChildTools(props: OfChild) {
  const { generation, child } = props;
  const { phase, stage } = generation;
  const { character, plan, slip } = child;
  const { id, name } = character;
  const awaited = useTable().waitingOn.find((wait) => wait.character?.id === id)?.mutation;
  if (!child.born) return null;
  const budget = budgetOf(props);
  const plans = stage === 'PLANNING' || awaited === 'fatePlanSubmit';
  const directed = !!budget?.directedRaises?.length;
  const sealed = [
    stage === 'PLANNING' && plan && describePlan(plan),
    slip && describeSlip(slip),
    directed && `Taught ${describeRaises(budget.directedRaises ?? [])}`,
    budget?.raises && `Chooses ${describeRaises(budget.raises)}`,
  ].filter(Boolean);
  return (
    <>
      {sealed.length > 0 && (
        <p class="aside">
          <Secret>Sealed</Secret> {sealed.join(' ')}
        </p>
      )}
      <div class="row tools" role="group" aria-label={name}>
        {plans && (
          <DialogButton id={`plan:${id}`} label="Plan for them" title={`${name}’s plan`}>
            <PlanForm {...props} />
          </DialogButton>
        )}
        {!plans && stage === 'BIDDING' && (
          <DialogButton id={`slip:${id}`} label="Fill in slip" title={`${name}’s slip`}>
            <SlipForm {...props} />
          </DialogButton>
        )}
        {!plans && budget && budget.directed > 0 && (
          <DialogButton
            id={`direct:${id}`}
            label={directed ? 'Change the lessons' : 'Choose the lessons'}
            title={`Lessons for ${name}`}
          >
            <DirectForm phase={phase} budget={budget} />
          </DialogButton>
        )}
        {budget && (awaited === 'fateSkillsSpend' || budget.raises) && (
          <DialogButton id={`spend:${id}`} label="Spend for them" title={`${name} learns`}>
            <SpendForm phase={phase} budget={budget} />
          </DialogButton>
        )}
        {budget?.raises && (
          <SendBackButton mutation="fateSpendingReturn" character={character} directed={directed} />
        )}
        {child.hasPlan && (
          <ReasonButton label="Reopen plan" mutation="fatePlanReopen" characterId={id}>
            {name} plans this phase again. What the others have handed in stands.
          </ReasonButton>
        )}
        {(generation.deadline !== null || child.standingOrder) && <StandingOrderButton {...props} />}
      </div>
    </>
  );
}
