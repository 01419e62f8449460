import { type ClassType, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import type { SeatCaller } from '../../auth/callers';
import type { Platform } from '../../runtime/platform';
import { webhookConsentGive, webhookConsentWithdraw } from '../../webhooks/commands/consent';
import { webhookCreate, WEBHOOKS_PER_CAMPAIGN } from '../../webhooks/commands/create';
import type { WebhookRequest } from '../../webhooks/commands/change';
import { webhookDelete, webhookSecretRotate, webhookUpdate } from '../../webhooks/commands/manage';
import { webhookReplay } from '../../webhooks/commands/replay';
import { sendTest, webhookTest } from '../../webhooks/commands/send-test';
import { LOG_DAYS, readDeliveryLog } from '../../webhooks/delivery-log';
import { listWebhooks } from '../../webhooks/views';
import type { Context } from '../context';
import { args, field, object, optional } from '../decorators';
import { InputArg, openQuery, OptionsArg } from '../operations';
import type { CommandOptions } from '../types/options';
import { PageArgs } from '../types/paging';
import { Payload } from '../types/payload';
import { Webhook, WebhookDelivery, WebhookDeliveryConnection } from '../types/webhook';
import '../types/webhook-events';
import {
  WebhookConsentGiveInput,
  WebhookCreateInput,
  WebhookInput,
  WebhookReplayInput,
  WebhookSecretRotateInput,
  WebhookUpdateInput,
} from '../types/webhook-inputs';

@object('The result of a command about a webhook.')
class WebhookPayload extends Payload {
  @optional(() => Webhook, 'The webhook afterwards, or as it was if it is now deleted.')
  webhook!: Webhook | null;
}

@object('The result of adding a webhook.')
class WebhookCreatePayload extends WebhookPayload {
  @optional(
    () => String,
    "What a STANDARD webhook's deliveries are signed with. It is shown once: a repeat under the same key returns null.",
  )
  secret!: string | null;
}

@object('The result of giving a webhook a new secret.')
class WebhookSecretRotatePayload extends WebhookCreatePayload {}

@object('The result of testing a webhook.')
class WebhookTestPayload extends WebhookPayload {
  @optional(() => WebhookDelivery, 'How it went. A repeat under the same key sends nothing and returns null.')
  delivery!: WebhookDelivery | null;
}

@args()
class WebhookDeliveriesArgs extends PageArgs {
  @field(() => ID, "The webhook's id.")
  webhookId!: string;
}

async function run<Given>(
  prepare: (caller: SeatCaller, given: Given, platform: Platform) => WebhookRequest | Promise<WebhookRequest>,
  context: Context,
  input: Given,
  options: CommandOptions | null | undefined,
) {
  return context.run({ ...(await prepare(context.seatCaller, input, context.platform)), input, options });
}

function webhookMutation<Given extends object>(
  prepare: Parameters<typeof run<Given>>[0],
  input: ClassType<Given>,
  payload: ClassType,
  description: string,
): ClassType {
  @Resolver()
  class Operation {
    @Mutation(() => payload, { name: prepare.name, description })
    resolve(@Ctx() context: Context, @InputArg(input) given: Given, @OptionsArg() options?: CommandOptions) {
      return run(prepare, context, given, options);
    }
  }
  return Operation;
}

@Resolver()
class WebhookTestResolver {
  @Mutation(() => WebhookTestPayload, {
    description:
      'Sends a webhook one webhook.tested event now, even if it is paused, and waits for the reply. GM only.',
  })
  async webhookTest(
    @Ctx() context: Context,
    @InputArg(WebhookInput) given: WebhookInput,
    @OptionsArg() options?: CommandOptions,
  ) {
    const payload = await run(webhookTest, context, given, options);
    const tested = 'fresh' in payload ? payload.events[0] : undefined;
    return {
      ...payload,
      delivery: tested && (await sendTest(context.platform, context.seatCaller, given, tested)),
    };
  }
}

export const webhookResolvers: ClassType[] = [
  openQuery('webhooks', (_args, { platform, seatCaller }) => listWebhooks(platform, seatCaller), {
    description:
      "The campaign's webhooks, oldest first. Any seat but a GM gets only those that ask for its view.",
    returns: () => [Webhook],
  }),
  openQuery(
    'webhookDeliveries',
    (given: WebhookDeliveriesArgs, { platform, seatCaller }) => readDeliveryLog(platform, seatCaller, given),
    {
      description:
        `A webhook's attempts in the last ${LOG_DAYS} days. ` +
        'Those at secret events are shown only to the seat whose view it has.',
      args: WebhookDeliveriesArgs,
      returns: () => WebhookDeliveryConnection,
      nullable: true,
    },
  ),
  webhookMutation(
    webhookCreate,
    WebhookCreateInput,
    WebhookCreatePayload,
    `Adds a webhook, which is sent events from now on. GM only. URL_NOT_ALLOWED; LIMIT_EXCEEDED past ${WEBHOOKS_PER_CAMPAIGN}.`,
  ),
  webhookMutation(
    webhookUpdate,
    WebhookUpdateInput,
    WebhookPayload,
    "Changes, pauses or resumes a webhook. Changing where or what it sends ends another seat's consent. GM only. URL_NOT_ALLOWED.",
  ),
  webhookMutation(webhookDelete, WebhookInput, WebhookPayload, 'Deletes a webhook and its log. GM only.'),
  webhookMutation(
    webhookSecretRotate,
    WebhookSecretRotateInput,
    WebhookSecretRotatePayload,
    "Gives a STANDARD webhook a new secret, and signs with both for a while. It ends another seat's consent. GM only.",
  ),
  webhookMutation(
    webhookReplay,
    WebhookReplayInput,
    WebhookPayload,
    'Has a webhook send every event after a cursor, in order and under their first ids. GM only.',
  ),
  WebhookTestResolver,
  webhookMutation(
    webhookConsentGive,
    WebhookConsentGiveInput,
    WebhookPayload,
    'Lets a webhook that asks for your view be sent your secrets from now on. Whoever reads that URL will see them.',
  ),
  webhookMutation(
    webhookConsentWithdraw,
    WebhookInput,
    WebhookPayload,
    'Stops a webhook being sent your secrets, even those that are waiting in line.',
  ),
];
