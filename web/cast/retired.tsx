import { graphql } from 'rulekeeper/client';
import { usePages } from '../api/use-pages';
import { CAST_CHANGES } from '../table/table';
import { Pending } from '../ui/card';
import { DialogButton } from '../ui/dialog';
import { Pager } from '../ui/pager';
import { CharacterAction } from './character-action';

const EVERYONE = graphql(`
  query Everyone($before: String) {
    campaign {
      characters(last: 200, before: $before, includeRetired: true) {
        nodes {
          id
          name
          retired
        }
        pageInfo {
          hasPreviousPage
          startCursor
        }
      }
    }
  }
`);

function RetiredList() {
  const pages = usePages(EVERYONE, {}, ({ campaign }) => campaign.characters, CAST_CHANGES);
  const retired = pages.nodes?.filter((one) => one.retired);
  if (!retired) return <Pending of={pages} />;
  return (
    <>
      {retired.length === 0 && <p class="empty">Nobody here is retired.</p>}
      <ul class="lines">
        {retired.map(({ id, name }) => (
          <li key={id}>
            <b class="grow">{name}</b>
            <CharacterAction character={{ id, name }} does="characterRestore" label="Bring back" />
          </li>
        ))}
      </ul>
      <Pager of={pages} />
    </>
  );
}

export function Retired() {
  return (
    <DialogButton id="retired" look="quiet" label="The retired">
      <RetiredList />
    </DialogButton>
  );
}
