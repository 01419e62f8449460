import { useContext, useEffect } from 'preact/hooks';
import { graphql } from 'rulekeeper/client';
import { useSession } from '../api/session';
import { useCommand } from '../api/use-command';
import { useQuery } from '../api/use-query';
import { NamesOnly } from '../forms/names-only';
import { usePlace } from '../table/memory';
import { type Seat, useTable } from '../table/table';
import { Button } from '../ui/button';
import { Card, Tag } from '../ui/card';
import { CloseDialog, Dialog, DialogButton } from '../ui/dialog';
import { Form } from '../ui/form';
import { list, words } from '../ui/text';
import { clockTime } from '../ui/time';
import { CommonAction, CommonForm } from './common-action';
import { Invitation } from './invitation';

const CREATE = graphql(`
  mutation Invite($input: SeatCreateInput!, $options: CommandOptions) {
    result: seatCreate(input: $input, options: $options) {
      onlyWarned
      refusals {
        message
        field
      }
      seat {
        id
        name
      }
      token
    }
  }
`);

const REISSUE = graphql(`
  mutation Reissue($input: SeatInput!, $options: CommandOptions) {
    result: seatTokenReissue(input: $input, options: $options) {
      onlyWarned
      refusals {
        message
        field
      }
      seat {
        id
        name
      }
      token
    }
  }
`);

const LAST_ACTED = graphql(`
  query LastActed {
    campaign {
      seats(first: 200) {
        nodes {
          id
          lastActedAt
        }
      }
    }
  }
`);

interface Issued {
  seat: { id: string; name: string } | null;
  token: string | null;
}

/** The server shows a link once. If that reply was lost, its repeat has none, so another is made. */
function LostLink({ seatId, onDone }: { seatId: string; onDone: (issued: Issued) => void }) {
  const command = useCommand();
  const reissue = () => command.request(REISSUE, { seatId }, { onDone });
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Each try ends the link before it, so only one is made unasked.
  useEffect(reissue, [seatId]);
  return (
    <Form form={command} submit="Make the link" onSubmit={reissue}>
      <p>The link was lost on its way here, so they need another.</p>
    </Form>
  );
}

function Reissue({ seatId, onDone }: { seatId: string; onDone: (issued: Issued) => void }) {
  const close = useContext(CloseDialog);
  function finish(issued: Issued) {
    close();
    onDone(issued);
  }
  return (
    <CommonForm
      does="seatTokenReissue"
      answers={{ seatId }}
      omit={['seatId']}
      document={REISSUE}
      onDone={finish}
    />
  );
}

function LastActed({ seat: { id, role } }: { seat: Seat }) {
  const found = useQuery(LAST_ACTED, {}).data?.campaign.seats.nodes.find((one) => one.id === id);
  if (!found || role === 'SPECTATOR') return null;
  return (
    <small class="hint last-acted">
      {found.lastActedAt ? `Last acted ${clockTime(found.lastActedAt)}` : 'Has not acted yet'}
    </small>
  );
}

function SeatLine({ seat, onIssued }: { seat: Seat; onIssued: (issued: Issued) => void }) {
  const { cast, viewer } = useTable();
  const { token } = useSession().seat;
  const role = seat.role === 'GM' ? 'GM' : words(seat.role);
  const about = { seatId: seat.id };
  const Extra = () => <CommonAction does="seatHandOver" about={about} label="Make them the GM in my place" />;
  const plays = cast.filter(({ owner }) => owner?.id === seat.id).map(({ name }) => name);
  return (
    <li>
      <span class="grow">
        <b>{seat.name}</b> {seat.name !== role && <Tag>{role}</Tag>} <span class="hint">{list(plays)}</span>
        <LastActed seat={seat} />
      </span>
      <span class="row">
        <CommonAction
          does="seatUpdate"
          about={about}
          look="quiet"
          label="Edit"
          name={`Edit ${seat.name}`}
          formLook={seat.id === viewer.id ? undefined : { Extra }}
        />
        {seat.id === viewer.id ? (
          <Button look="quiet" onClick={() => onIssued({ seat, token })}>
            My link
          </Button>
        ) : (
          <>
            <DialogButton
              id={`reissue:${seat.id}`}
              look="quiet"
              label="New link"
              name={`New link for ${seat.name}`}
            >
              <Reissue seatId={seat.id} onDone={onIssued} />
            </DialogButton>
            <CommonAction
              does="seatRevoke"
              about={about}
              look="quiet"
              label="Revoke"
              name={`Revoke ${seat.name}`}
            />
          </>
        )}
      </span>
    </li>
  );
}

export function Seats() {
  const { seats } = useTable();
  // Kept through a reload, since the server will not show a token twice.
  const [issued, setIssued] = usePlace<Issued | null>('invitation', null);
  return (
    <>
      <Card title="At the table">
        <ul class="lines">
          {seats.map((seat) => (
            <SeatLine key={seat.id} seat={seat} onIssued={setIssued} />
          ))}
        </ul>
        <div class="row">
          <CommonAction does="postRequest" />
        </div>
        <p class="hint">Keep a copy of your own link. Only this browser remembers it.</p>
      </Card>
      <Card title="Invite someone" tone={seats.length === 1 ? 'now' : undefined}>
        <CommonForm
          does="seatCreate"
          submit="Make their link"
          document={CREATE}
          onDone={setIssued}
          look={{ fields: { role: NamesOnly } }}
        />
      </Card>
      {issued?.seat && (
        <Dialog title={`${issued.seat.name}’s link`} onClose={() => setIssued(undefined)}>
          {issued.token ? (
            <Invitation name={issued.seat.name} token={issued.token} />
          ) : (
            <LostLink seatId={issued.seat.id} onDone={setIssued} />
          )}
        </Dialog>
      )}
    </>
  );
}
