import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { ActionButtons, ActionForm, only, useActions } from '../../forms';
import { useTable } from '../../table/table';
import { Card } from '../../ui/card';
import { describePlan, describeRaises, PLAN, type Plan, RAISE } from '../terms';

/** The actions of an advancement's card. */
export const ADVANCING = [
  ...['fateAdvancementApprove', 'fateAdvancementDirect', 'fateAdvancementSubmit'],
  ...['fateAdvancementReturn', 'fateAdvancementWithdraw'],
];

const ADVANCEMENTS = graphql(
  `
    query FateAdvancements {
      fateAdvancements {
        step
        note
        character {
          id
          name
        }
        plan {
          ...Plan
        }
        directedRaises {
          ...Raise
        }
        raises {
          ...Raise
        }
      }
    }
  `,
  [PLAN, RAISE],
);

type Advancement = ResultOf<typeof ADVANCEMENTS>['fateAdvancements'][number] & { plan: Plan };

function AdvancementCard({ advancement }: { advancement: Advancement }) {
  const { isGm, myWaits, mayPlay } = useTable();
  const { character, plan, step, note, directedRaises, raises } = advancement;
  const actions = only(useActions(mayPlay(character.id) ? character.id : undefined), ...ADVANCING);
  const wait = myWaits.find((one) => one.character?.id === character.id && ADVANCING.includes(one.mutation));
  const [due] = only(actions, wait?.mutation ?? '');
  const others = <ActionButtons look="quiet" actions={actions.filter((action) => action !== due)} />;
  const placed = [...(directedRaises ?? []), ...(raises ?? [])];
  return (
    <Card tone={wait && 'now'} title={`${character.name} grows`}>
      {!(due && step === 'REVIEW') && (
        <p>
          {describePlan(plan)} {placed.length > 0 && describeRaises(placed)}
        </p>
      )}
      {note && <p class="teachers-note">Sent back by the GM: “{note}”</p>}
      {due ? (
        <ActionForm actionKey={due.key} keepsChoices also={others} />
      ) : (
        <div class="row">
          <span class="hint grow">{isGm ? 'Their player has points to place.' : 'It is with the GM.'}</span>
          {others}
        </div>
      )}
    </Card>
  );
}

/** The advancements under way whose terms the viewer may read. */
export function Advancements() {
  const all = useQuery(ADVANCEMENTS, {}).data?.fateAdvancements ?? [];
  return (
    <>
      {all.map(
        ({ plan, ...rest }) =>
          plan && <AdvancementCard key={rest.character.id} advancement={{ ...rest, plan }} />,
      )}
    </>
  );
}
