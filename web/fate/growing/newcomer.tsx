import { graphql } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { Fields, FormFrame, only, useActionForm, useActions } from '../../forms';
import { useTable } from '../../table/table';
import { Card } from '../../ui/card';

const ASKED = graphql(`
  query FateChildrenAsked {
    campaign {
      requests(last: 50) {
        nodes {
          mutation
          player {
            id
          }
        }
      }
    }
  }
`);

function ChildForm({ actionKey }: { actionKey: string }) {
  const state = useActionForm(actionKey, { keepsChoices: true });
  return (
    <FormFrame state={state} submit={state.form?.mutation === 'requestMake' ? undefined : 'Join the family'}>
      <Fields state={state} />
    </FormFrame>
  );
}

/** For a player with no child, unless they have asked the GM for one. */
export function Newcomer({ late }: { late: boolean }) {
  const { viewer } = useTable();
  const [create] = only(useActions(null), 'fateCharacterCreate');
  const asked = useQuery(ASKED, {}, { changedBy: /^request\./ }).data?.campaign.requests.nodes;
  const isWaiting = asked?.some(
    ({ mutation, player }) => mutation === create?.name && player?.id === viewer.id,
  );
  if (!create || isWaiting) return null;
  return (
    <Card tone="now" title="Who will you be?">
      {late && (
        <p>
          The family has started without you. You will be given the Potential of the years that you missed.
        </p>
      )}
      <ChildForm actionKey={create.key} />
    </Card>
  );
}
