import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';
import { about, OpenAction, useActions } from '../forms';
import { usePlace } from '../table/memory';
import { useTable } from '../table/table';
import { isolated } from '../ui/bidi';
import { Button } from '../ui/button';
import { Card, Secret, Tag } from '../ui/card';
import { words } from '../ui/text';
import { Deadline } from '../ui/time';

const REQUEST = graphql(`
  fragment ShownRequest on Request {
    id
    groupId
    fromGm
    status
    secret
    summary
    text
    reply
    deadline
    character {
      name
    }
    player {
      id
      name
    }
    refusals {
      message
    }
    events {
      type
      lines
    }
  }
`);

const REQUESTS = graphql(
  `
    query Requests {
      campaign {
        open: requests(last: 30) {
          nodes {
            ...ShownRequest
          }
        }
        latest: requests(last: 8, includeSettled: true) {
          nodes {
            ...ShownRequest
          }
        }
      }
    }
  `,
  [REQUEST],
);

type Request = ResultOf<typeof REQUEST>;

const isOpen = ({ status }: Request) => status === 'OPEN';

function Answer({ request }: { request: Request }) {
  const { myWaits } = useTable();
  const { id, status, character, player, reply, refusals, events } = request;
  // What awaits the viewer has a card of its own.
  const offered = isOpen(request) && !myWaits.some(({ subjectId }) => subjectId === id);
  const actions = about(useActions(offered ? null : undefined), id);
  const results = events.filter(({ type }) => !type.startsWith('request.')).map(({ lines }) => lines[0] ?? '');
  const name = character?.name ?? player?.name ?? '';
  return (
    <li>
      {results.length > 0 ? (
        <p class="grow excerpt">{isolated(results.join(' '))}</p>
      ) : (
        <>
          <b class="grow">{name}</b>
          <Tag tone={isOpen(request) ? 'mixed' : undefined}>{isOpen(request) ? 'Awaited' : words(status)}</Tag>
        </>
      )}
      <div class="row" role="group" aria-label={name}>
        {actions.map((action) => (
          <OpenAction key={action.key} action={action} look="quiet" />
        ))}
      </div>
      {reply && <p class="prose">“{reply}”</p>}
      {refusals[0] && <p class="problem warning">{refusals[0].message}</p>}
    </li>
  );
}

function Group({ requests, onClear }: { requests: Request[]; onClear: () => void }) {
  const [first] = requests;
  if (!first) return null;
  const open = requests.find(isOpen);
  const aside = (
    <>
      {open?.deadline && <Deadline at={open.deadline} />}
      {first.secret && <Secret>Secret</Secret>}
      {!open && (
        <Button look="quiet" onClick={onClear}>
          Put it away
        </Button>
      )}
    </>
  );
  return (
    <Card class="request" title={first.fromGm ? 'The GM asks' : 'Asked of the GM'} aside={aside}>
      <p>
        {isolated((open ?? first).summary)} {first.text && <bdi class="prose">“{first.text}”</bdi>}
      </p>
      <ul class="lines">
        {requests.map((request) => (
          <Answer key={request.id} request={request} />
        ))}
      </ul>
    </Card>
  );
}

/** Each call with its answers so far, and what the viewer has asked for. The latest stays once it is settled. */
export function Requests() {
  const { myWaits } = useTable();
  const [clearedId, setClearedId] = usePlace('cleared-request', '');
  const campaign = useQuery(REQUESTS, {}).data?.campaign;
  if (!campaign) return null;
  const all = [...new Map([...campaign.open.nodes, ...campaign.latest.nodes].map((one) => [one.id, one])).values()];
  const latestId = campaign.latest.nodes.at(-1)?.groupId;
  const isAwaited = ({ id }: Request) => myWaits.some(({ subjectId }) => subjectId === id);
  return [...new Set(all.map(({ groupId }) => groupId))].toReversed().map((id) => {
    const requests = all.filter(({ groupId }) => groupId === id);
    const wanted = requests.some(isOpen) || (id === latestId && id !== clearedId && myWaits.length === 0);
    if (!wanted || requests.every(isAwaited)) return null;
    return <Group key={id} requests={requests} onClear={() => setClearedId(id)} />;
  });
}
