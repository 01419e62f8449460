import { useContext, useEffect } from 'preact/hooks';
import { graphql } from 'rulekeeper/client';
import { useSession } from '../api/session';
import { useCommand } from '../api/use-command';
import { usePlace } from '../table/memory';
import { type Seat, useTable } from '../table/table';
import { Button, CommandButton } from '../ui/button';
import { Card, Tag } from '../ui/card';
import { ChooseOne } from '../ui/choices';
import { CloseDialog, Dialog, DialogButton } from '../ui/dialog';
import { type Option, TextField } from '../ui/fields';
import { ConfirmButton, Form, useForm } from '../ui/form';
import { list, optional, words } from '../ui/text';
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

interface Issued {
  seat: { id: string; name: string } | null;
  token: string | null;
}

const ROLES: Option<Seat['role']>[] = [
  { value: 'PLAYER', label: 'Player' },
  { value: 'SPECTATOR', label: 'Spectator' },
  { value: 'GM', label: 'GM' },
];

function Invite({ onDone }: { onDone: (issued: Issued) => void }) {
  const form = useForm('invite', { name: '', role: 'PLAYER' as Seat['role'] });
  return (
    <Form form={form} submit="Make their link" onSubmit={() => form.request(CREATE, form.values, { onDone })}>
      <TextField field={form.field('name')} label="Their name" required />
      <ChooseOne
        field={form.field('role')}
        label="As"
        options={ROLES}
        hint="A spectator’s seat suits a shared screen."
      />
    </Form>
  );
}

function Reissue({ seat, onDone }: { seat: Seat; onDone: (issued: Issued) => void }) {
  const command = useCommand(useContext(CloseDialog), `reissue:${seat.id}`);
  return (
    <Form
      form={command}
      submit="Make a new link"
      onSubmit={() => command.request(REISSUE, { seatId: seat.id }, { onDone })}
    >
      <p>{seat.name}’s old link will stop working.</p>
    </Form>
  );
}

/** The server shows a link once. If that reply was lost, its repeat has none, so another is made. */
function LostLink({ seatId, onDone }: { seatId: string; onDone: (issued: Issued) => void }) {
  const command = useCommand();
  const reissue = () => command.request(REISSUE, { seatId }, { onDone });
  useEffect(reissue, [seatId]);
  return (
    <Form form={command} submit="Make the link" onSubmit={reissue}>
      <p>The link was lost on its way here, so they need another.</p>
    </Form>
  );
}

function EditSeat({ seat: { id, name, role, externalId } }: { seat: Seat }) {
  const form = useForm(`seat:${id}`, { name, role, externalId: externalId ?? '' });
  const { viewer } = useTable();
  const typedId = optional(form.values.externalId);
  const save = () =>
    form.send('seatUpdate', { ...form.values, seatId: id, externalId: typedId, clearExternalId: !typedId });
  return (
    <Form
      form={form}
      submit="Save"
      onSubmit={save}
      also={
        id !== viewer.id && (
          <CommandButton mutation="seatHandOver" input={{ seatId: id }}>
            Make them the GM in my place
          </CommandButton>
        )
      }
    >
      <TextField field={form.field('name')} label="Name" required />
      <ChooseOne field={form.field('role')} label="Role" options={ROLES} />
      <TextField
        field={form.field('externalId')}
        label="Discord or Slack user id"
        hint="Lets a reminder in the channel mention them."
      />
    </Form>
  );
}

function SeatLine({ seat, onIssued }: { seat: Seat; onIssued: (issued: Issued) => void }) {
  const { cast, viewer } = useTable();
  const { token } = useSession().seat;
  const role = seat.role === 'GM' ? 'GM' : words(seat.role);
  const plays = cast.filter(({ owner }) => owner?.id === seat.id).map(({ name }) => name);
  return (
    <li>
      <span class="grow">
        <b>{seat.name}</b> {seat.name !== role && <Tag>{role}</Tag>} <span class="hint">{list(plays)}</span>
      </span>
      <span class="row">
        <DialogButton
          id={`seat:${seat.id}`}
          look="quiet"
          label="Edit"
          name={`Edit ${seat.name}`}
          title={seat.name}
        >
          <EditSeat seat={seat} />
        </DialogButton>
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
              <Reissue seat={seat} onDone={onIssued} />
            </DialogButton>
            <ConfirmButton
              look="quiet"
              label="Revoke"
              name={`Revoke ${seat.name}`}
              mutation="seatRevoke"
              input={{ seatId: seat.id }}
            >
              {seat.name} will lose their seat for good. Their characters stay.
            </ConfirmButton>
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
      <Card title="Invite someone" tone={seats.length === 1 ? 'now' : undefined}>
        <Invite onDone={setIssued} />
      </Card>
      <Card title="At the table">
        <ul class="lines">
          {seats.map((seat) => (
            <SeatLine key={seat.id} seat={seat} onIssued={setIssued} />
          ))}
        </ul>
        <p class="hint">Keep a copy of your own link. Only this browser remembers it.</p>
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
