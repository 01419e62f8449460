import { type Client, graphql } from 'rulekeeper/client';
import { readAllPages, useLoaded } from '../api/use-query';
import { CommandButton } from '../ui/button';
import { Pending } from '../ui/card';
import { DialogButton } from '../ui/dialog';

const EVERYONE = graphql(`
  query Everyone($after: String) {
    campaign {
      characters(first: 200, after: $after, includeRetired: true) {
        nodes {
          id
          name
          retired
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

async function loadRetired(client: Client) {
  const all = await readAllPages(
    async (after) => (await client.request(EVERYONE, { after })).campaign.characters,
  );
  return all.filter(({ retired }) => retired);
}

function RetiredList() {
  const retired = useLoaded({ id: EVERYONE, key: '', load: loadRetired });
  if (!retired.data) return <Pending of={retired} />;
  if (retired.data.length === 0) return <p class="empty">Nobody is retired.</p>;
  return (
    <ul class="lines">
      {retired.data.map(({ id, name }) => (
        <li key={id}>
          <b class="grow">{name}</b>
          <CommandButton mutation="characterRestore" input={{ characterId: id }}>
            Bring back
          </CommandButton>
        </li>
      ))}
    </ul>
  );
}

export function Retired() {
  return (
    <DialogButton id="retired" look="quiet" label="The retired">
      <RetiredList />
    </DialogButton>
  );
}
