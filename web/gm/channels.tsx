import { useState } from 'preact/hooks';
import { graphql, type ResultOf } from 'rulekeeper/client';
import { useCommand } from '../api/use-command';
import { useQuery } from '../api/use-query';
import { Button, CommandButton } from '../ui/button';
import { Card, Tag } from '../ui/card';
import { Checkbox, ChooseOne } from '../ui/choices';
import { TextField } from '../ui/fields';
import { ConfirmButton, Form, useForm } from '../ui/form';
import { Problems } from '../ui/problems';
import { optional, words } from '../ui/text';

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

function Connect() {
  const form = useForm('channel', {
    format: 'DISCORD' as keyof typeof WHERE,
    url: '',
    name: '',
    storyOnly: true,
    remind: false,
  });
  const { remind, name, ...channel } = form.values;
  const connect = () =>
    form.send('webhookCreate', {
      ...channel,
      name: optional(name),
      reminders: remind ? { mention: true } : undefined,
    });
  return (
    <Form form={form} submit="Connect the channel" onSubmit={connect}>
      <p>The channel is told what a spectator would see, and no secrets.</p>
      <ChooseOne
        field={form.field('format')}
        label="Where"
        options={[
          { value: 'DISCORD', label: 'Discord' },
          { value: 'SLACK', label: 'Slack' },
        ]}
      />
      <TextField field={form.field('url')} label="Webhook address" hint={WHERE[channel.format]} required />
      <TextField field={form.field('name')} label="A name for it" placeholder="Optional" />
      <Checkbox field={form.field('storyOnly')} label="Leave out the bookkeeping" />
      <Checkbox field={form.field('remind')} label="Remind players when it is their turn" />
    </Form>
  );
}

const TOO_SLOW = 'The channel did not answer in time. Look there for the test, and check its address.';

function ChannelLine({
  channel: { id: webhookId, name, format, origin, enabled, disabledReason, warning },
}: {
  channel: Channel;
}) {
  const test = useCommand();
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
      <CommandButton look="quiet" mutation="webhookUpdate" input={{ webhookId, enabled: !enabled }}>
        {enabled ? 'Pause' : 'Resume'}
      </CommandButton>
      <ConfirmButton look="quiet" label="Disconnect" mutation="webhookDelete" input={{ webhookId }}>
        Nothing more will be sent to this channel.
      </ConfirmButton>
      <span role="status">
        {test.busy && <Tag>Waiting for the channel…</Tag>}
        {tested && !tested.problem && <Tag tone="good">The test arrived.</Tag>}
      </span>
      <Problems {...test} />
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
