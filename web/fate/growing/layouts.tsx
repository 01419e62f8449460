import { type ActionFormState, Fields, FieldView, type FormField } from '../../forms';
import { More } from '../../ui/card';

// The order of a stage's form on a phone, where only its top is in view.

export interface LayoutProps {
  state: ActionFormState;
}

const WITHOUT_OUTLOOK = { Outlook: () => null };

const buysSkills = ({ name }: FormField) => name === 'skillPurchases';

/** What there is to spend comes first, and then what most children buy. */
export function PlanLayout({ state }: LayoutProps) {
  return (
    <>
      <p class="outlook" role="status">
        {state.form?.outlook}
      </p>
      <Fields state={state} look={WITHOUT_OUTLOOK} except={(field) => !buysSkills(field)} />
      <Fields state={state} look={WITHOUT_OUTLOOK} except={buysSkills} />
    </>
  );
}

/** A bidder's gifts are folded away, under words that say what they are. */
export function SlipLayout({ state }: LayoutProps) {
  const gifts = state.fields.filter(({ advanced }) => advanced);
  const held = gifts
    .filter((field) => field.kind === 'CHOICE' && state.valueOf(field))
    .map(({ label }) => label);
  return (
    <>
      <Fields state={state} except={({ advanced }) => advanced} />
      {gifts.length > 0 && (
        <More label="Give points away as well" held={held}>
          {gifts.map((field) => (
            <FieldView key={field.name} field={field} state={state} />
          ))}
        </More>
      )}
    </>
  );
}
