import { useState } from 'preact/hooks';
import { graphql, type ResultOf } from 'rulekeeper/client';
import { useCommand } from '../api/use-command';
import { useQuery } from '../api/use-query';
import { Button } from '../ui/button';
import { Card, Tag } from '../ui/card';
import { Checkbox, ChooseOne } from '../ui/choices';
import { DialogButton } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { Form } from '../ui/form';
import { Problems } from '../ui/problems';
import { words } from '../ui/text';

const CHANNELS = graphql(`
  query Channels {
    webhooks {
      id
      name
      format
      origin
      enabled
      disabledReason
      warning
    }
  }
`);

const TEST = graphql(`
  mutation TestChannel($input: WebhookInput!, $options: CommandOptions) {
    result: webhookTest(input: $input, options: $options) {
      onlyWarned
      refusals {
        message
        field
      }
      delivery {
        outcome
        problem
      }
    }
  }
`);

type Channel = ResultOf<typeof CHANNELS>['webhooks'][number];

const WHERE = {
  DISCORD: 'In the channel’s settings: Integrations, Webhooks, Copy Webhook URL.',
  SLACK: 'From a Slack app with Incoming Webhooks turned on.',
};

const BLANK = { format: 'DISCORD' as keyof typeof WHERE, url: '', name: '', storyOnly: true, remind: false };

/** Webhooks have no actions, so these forms are written out. An address is a secret, and no draft keeps it. */
function Connect() {
  const [values, setValues] = useState(BLANK);
  const form = useCommand(() => setValues(BLANK), 'channel');
  const field = <Name extends keyof typeof BLANK>(key: Name) => ({
    value: values[key],
    set(value: (typeof BLANK)[Name]) {
      setValues({ ...values, [key]: value });
      form.dismiss();
    },
  });
  const { remind, name, ...channel } = values;
  const connect = () =>
    form.send('webhookCreate', {
      ...channel,
      name: name.trim() || undefined,
      reminders: remind ? { mention: true } : undefined,
    });
  return (
    <Form form={form} submit="Connect the channel" onSubmit={connect}>
      <p>The channel is told what a spectator would see, and no secrets.</p>
      <ChooseOne
        field={field('format')}
        label="Where"
        options={[
          { value: 'DISCORD', label: 'Discord' },
          { value: 'SLACK', label: 'Slack' },
        ]}
      />
      <TextField field={field('url')} label="Webhook address" hint={WHERE[channel.format]} required />
      <TextField field={field('name')} label="A name for it" placeholder="Optional" />
      <Checkbox field={field('storyOnly')} label="Leave out the bookkeeping" />
      <Checkbox field={field('remind')} label="Remind players when it is their turn" />
    </Form>
  );
}

function Disconnect({ webhookId }: { webhookId: string }) {
  const command = useCommand();
  return (
    <Form form={command} submit="Disconnect" onSubmit={() => command.send('webhookDelete', { webhookId })}>
      <p>Nothing more will be sent to this channel.</p>
    </Form>
  );
}

const TOO_SLOW = 'The channel did not answer in time. Look there for the test, and check its address.';

function ChannelLine({
  channel: { id: webhookId, name, format, origin, enabled, disabledReason, warning },
}: {
  channel: Channel;
}) {
  const [test, change] = [useCommand(), useCommand()];
  const [tested, setTested] = useState<{ problem: string | null } | null>(null);
  function sendTest() {
    setTested(null);
    // A repeat, sent because the first try took too long, is not told how that went.
    test.request(
      TEST,
      { webhookId },
      { onDone: ({ delivery }) => setTested(delivery ?? { problem: TOO_SLOW }) },
    );
  }
  return (
    <li>
      <span class="grow">
        <b>{name ?? words(format)}</b> <span class="hint">{origin}</span>{' '}
        {!enabled && <Tag tone="bad">Off</Tag>}
      </span>
      <Button look="quiet" busy={test.busy} onClick={sendTest}>
        Send a test
      </Button>
      <Button
        look="quiet"
        busy={change.busy}
        onClick={() => change.send('webhookUpdate', { webhookId, enabled: !enabled })}
      >
        {enabled ? 'Pause' : 'Resume'}
      </Button>
      <DialogButton id={`disconnect:${webhookId}`} look="quiet" label="Disconnect">
        <Disconnect webhookId={webhookId} />
      </DialogButton>
      <span role="status">
        {test.busy && <Tag>Waiting for the channel…</Tag>}
        {tested && !tested.problem && <Tag tone="good">The test arrived.</Tag>}
      </span>
      <Problems {...test} />
      <Problems {...change} />
      {[disabledReason, warning, tested?.problem].filter(Boolean).map((text) => (
        <p key={text} class="problem warning" role="status">
          {text}
        </p>
      ))}
    </li>
  );
}

export function Channels() {
  const channels = useQuery(CHANNELS, {}).data?.webhooks ?? [];
  return (
    <>
      {channels.length > 0 && (
        <Card title="Connected">
          <ul class="lines">
            {channels.map((channel) => (
              <ChannelLine key={channel.id} channel={channel} />
            ))}
          </ul>
        </Card>
      )}
      <Card title="Connect Discord or Slack">
        <Connect />
      </Card>
    </>
  );
}
