import { graphql, type ResultOf } from 'rulekeeper/client';
import { usePages } from '../api/use-pages';
import { useQuery } from '../api/use-query';
import { type Listed, only, OpenAction, useActions } from '../forms';
import { Card, Secret, Tag } from '../ui/card';
import { DialogButton } from '../ui/dialog';
import { Pager } from '../ui/pager';
import { signed } from '../ui/text';

const TALLIES = graphql(`
  query Tallies($characterId: ID, $before: String) {
    campaign {
      tallies(characterId: $characterId, last: 20, before: $before) {
        nodes {
          id
          name
          title
          value
          max
          description
          due
          visibility
          mayAdjust
        }
        pageInfo {
          hasPreviousPage
          startCursor
        }
      }
    }
  }
`);

type Tally = ResultOf<typeof TALLIES>['campaign']['tallies']['nodes'][number];

const LEDGER = graphql(`
  query TallyLedger($id: ID!) {
    tally(id: $id) {
      ledger(last: 20) {
        nodes {
          revision
          change
          value
          reason
          undone
        }
      }
    }
  }
`);

const TALLY_CHANGES = { changedBy: /^(tally|character)\./ };

interface Props {
  tally: Tally;
  actions: Listed[] | undefined;
}

function Particulars({ tally: { id, description }, actions }: Props) {
  const moves = useQuery(LEDGER, { id }, TALLY_CHANGES).data?.tally?.ledger.nodes ?? [];
  return (
    <>
      {description && <p class="prose">{description}</p>}
      <div class="row">
        {only(actions, 'tallyAdjust', 'tallyChange', 'tallyDelete').map((action) => (
          <OpenAction
            key={action.key}
            action={action}
            answers={{ tallyId: id }}
            omit={['tallyId']}
            instant={false}
          />
        ))}
      </div>
      <ul class="lines">
        {moves.toReversed().map(({ revision, change, value, reason, undone }) => (
          <li key={revision}>
            <b>{signed(change)}</b> <bdi class="grow">{reason}</bdi>{' '}
            {undone ? <Tag>Undone</Tag> : `leaves ${value}`}
          </li>
        ))}
      </ul>
    </>
  );
}

function TallyLine({ tally, actions, label }: Props & { label: string }) {
  const { id, value, max, due, visibility, mayAdjust } = tally;
  const step = (change: number, words: string) => (
    <OpenAction
      action={mayAdjust ? only(actions, 'tallyAdjust')[0] : undefined}
      answers={{ tallyId: id, change }}
      omit={['tallyId']}
      instant
      label={change < 0 ? '−' : '+'}
      name={`${label}: ${words}`}
    />
  );
  return (
    <li>
      <span class="grow">
        <DialogButton id={`tally:${id}`} look="quiet" label={label}>
          <Particulars tally={tally} actions={actions} />
        </DialogButton>
        {due && <Tag>Due {due}</Tag>} {visibility !== 'PUBLIC' && <Secret>Secret</Secret>}
      </span>
      <span class="stepper">
        {step(-1, 'less')}
        <output>{max === null ? value : `${value} of ${max}`}</output>
        {step(1, 'more')}
      </span>
    </li>
  );
}

/** One character's tallies, or else all that the viewer may read. With none, there is no card. */
export function Tallies({ characterId }: { characterId?: string }) {
  const pages = usePages(TALLIES, { characterId }, ({ campaign }) => campaign.tallies, TALLY_CHANGES);
  const tallies = pages.nodes ?? [];
  const actions = useActions(tallies.length > 0 ? null : undefined);
  if (tallies.length === 0 && !pages.newer) return null;
  return (
    <Card title="Tallies">
      <ul class="lines">
        {tallies.map((tally) => (
          <TallyLine
            key={tally.id}
            tally={tally}
            actions={actions}
            label={characterId ? tally.name : tally.title}
          />
        ))}
      </ul>
      <Pager of={pages} />
    </Card>
  );
}
