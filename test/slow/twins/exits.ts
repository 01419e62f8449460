import { eventually } from '../../support/outage';
import { addWebhook, caughtUp, startReceiver } from '../../support/receiver';
import { everythingIn } from '../../support/selections';
import { connect } from '../../support/socket';

/**
 * Opens the exits that the server pushes through: outsiders' sockets, and webhooks with the public's view
 * and with Bob's. `close()` gives all that each was sent.
 */
export async function openExits(api, { gm, bob, spectator }) {
  const { spread, fragments } = everythingIn(api.server.schema, 'Event');
  const sockets = { bob: await connect(bob), spectator: await connect(spectator) };
  const subscriptions = {};
  for (const [name, socket] of Object.entries(sockets)) {
    subscriptions[name] = socket.start(`subscription { events { ${spread} } } ${fragments}`);
    await socket.ask('{ __typename }');
    expect(socket.messages.filter(({ type }) => type === 'error')).toEqual([]);
  }

  const hooks = {};
  const settings = {
    public: {},
    bob: { seatId: bob.id },
    discord: { format: 'DISCORD' },
    // Slack is sent one message a second. Its cards are Discord's, so a few types are enough.
    slack: { format: 'SLACK', eventTypes: ['narration.posted', 'dice.rolled', 'note.shared'] },
  };
  for (const [name, input] of Object.entries(settings)) {
    const receiver = await startReceiver(() => 200);
    const webhook = await addWebhook(gm, receiver, input);
    if (webhook.awaitingConsent) await bob.do('webhookConsentGive', { ...webhook.target, url: receiver.url });
    await caughtUp(name === 'bob' ? bob : gm, webhook);
    // Held back until the end, or a card would say "since undone" or not by the luck of its timing.
    await gm.do('webhookUpdate', { ...webhook.target, enabled: false });
    hooks[name] = { receiver, webhook };
  }

  return async function close() {
    await gm.do('narrationPost', { text: 'The end' });
    const sent = {};
    for (const [name, { results }] of Object.entries(subscriptions)) {
      await eventually(() => results().at(-1)?.data?.events.text === 'The end');
      // An event may be read for a socket just before its undoing, or just after.
      sent[`${name}'s socket`] = results().map(({ data, errors }) => ({
        ...data.events,
        undone: null,
        errors,
      }));
      await sockets[name].close();
    }
    for (const [name, { receiver, webhook }] of Object.entries(hooks)) {
      await gm.do('webhookUpdate', { ...webhook.target, enabled: true });
      await caughtUp(name === 'bob' ? bob : gm, webhook);
      await gm.do('webhookDelete', webhook.target);
      await receiver.close();
      // How many cards share a message depends on when the sender woke.
      sent[`${name} webhook`] = receiver.requests.flatMap(({ json }) => json.embeds ?? json.blocks ?? json);
    }
    return sent;
  };
}
