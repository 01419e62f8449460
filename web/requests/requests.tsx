import { graphql, type ResultOf } from 'rulekeeper/client';
import { useSession } from '../api/session';
import { useQuery } from '../api/use-query';
import { about, ActionButtons, type Listed, useActions } from '../forms';
import { Results } from '../log/entry';
import { useLingering } from '../table/lingering';
import { useTable } from '../table/table';
import { isolated } from '../ui/bidi';
import { Button } from '../ui/button';
import { Card, Secret, Tag } from '../ui/card';
import { Deadline } from '../ui/time';

const REQUEST = graphql(`
  fragment ShownRequest on Request {
    id
    groupId
    fromGm
    status
    summary
    text
    reply
    secret
    deadline
    character {
      name
    }
    player {
      id
      name
    }
    events {
      id
      type
      summary
    }
  }
`);

const REQUESTS = graphql(
  `
    query Requests {
      campaign {
        open: requests(last: 50) {
          nodes {
            ...ShownRequest
          }
        }
        latest: requests(last: 20, includeSettled: true) {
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

const STATUSES = {
  OPEN: <Tag tone="mixed">Waiting</Tag>,
  ACCEPTED: <Tag tone="good">Done</Tag>,
  DECLINED: <Tag tone="bad">Declined</Tag>,
  WITHDRAWN: <Tag>Withdrawn</Tag>,
};

function Answer({ request, actions }: { request: Request; actions: Listed[] }) {
  const { character, player, status, reply, events } = request;
  const results = events.filter(({ type }) => !type.startsWith('request.'));
  if (results.length > 0)
    return (
      <li>
        <Results events={results} />
      </li>
    );
  return (
    <li>
      <b class="grow">{character?.name ?? player?.name}</b>
      {STATUSES[status]}
      {reply && <p class="prose">“{reply}”</p>}
      <ActionButtons look="quiet" actions={actions} />
    </li>
  );
}

function Call({
  requests,
  actions,
  dismiss,
}: {
  requests: Request[];
  actions?: Listed[];
  dismiss?: () => void;
}) {
  const open = requests.find(({ status }) => status === 'OPEN');
  const shown = open ?? requests[0];
  if (!shown) return null;
  const { fromGm, summary, text, secret } = shown;
  const aside = (
    <>
      {open?.deadline && <Deadline at={open.deadline} />} {secret && <Secret>Secret</Secret>}
    </>
  );
  return (
    <Card class="call" title={fromGm ? 'The GM calls' : 'Asked of the GM'} aside={aside}>
      {(open ?? !fromGm) && <p>{isolated(summary)}</p>}
      {text && (
        <p class="prose" dir="auto">
          “{text}”
        </p>
      )}
      <ul class="lines">
        {requests.map((request) => (
          <Answer key={request.id} request={request} actions={about(actions, request.id)} />
        ))}
      </ul>
      {dismiss && (
        <div class="row">
          <Button onClick={dismiss}>Carry on</Button>
        </div>
      )}
    </Card>
  );
}

/** Each call with all its answers on one card, while it is open and for a while after. */
export function Requests() {
  const { myWaits, isGm, viewer } = useTable();
  const entries = useSession().journal.entries.value;
  const { lingers, dismiss } = useLingering('requests');
  const lists = useQuery(REQUESTS, {}, { changedBy: /^(request|character|roll)\./ }).data?.campaign;
  const all = [
    ...new Map(
      [...(lists?.open.nodes ?? []), ...(lists?.latest.nodes ?? [])].map((one) => [one.id, one]),
    ).values(),
  ];
  const mayAct = isGm || all.some(({ status, player }) => status === 'OPEN' && player?.id === viewer.id);
  const actions = useActions(mayAct ? null : undefined);

  return [...new Set(all.map(({ groupId }) => groupId))].reverse().map((groupId) => {
    const requests = all.filter((request) => request.groupId === groupId);
    // One that awaits the viewer has a card of its own, with its form.
    if (requests.some(({ id }) => myWaits.some(({ subjectId }) => subjectId === id))) return null;
    const concerned = isGm || requests.some(({ fromGm, player }) => fromGm || player?.id === viewer.id);
    if (!concerned) return null;
    if (requests.some(({ status }) => status === 'OPEN'))
      return <Call key={groupId} requests={requests} actions={actions} />;
    const eventIds = requests.flatMap(({ events }) => events.map(({ id }) => id));
    const last = entries.findLast(({ id }) => eventIds.includes(id));
    if (!last || !lingers(last.id) || requests.every(({ status }) => status === 'WITHDRAWN')) return null;
    return <Call key={groupId} requests={requests} dismiss={() => dismiss(last.id)} />;
  });
}
