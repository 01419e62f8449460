import { HOOK_URL } from '../scenes';
import { none } from './inputs';

const hook = ({ webhookId }) => ({ webhookId });

export const webhooks = {
  town: {
    webhookConsentGive: ({ webhookId }) => ({ webhookId, url: HOOK_URL }),
    webhookConsentWithdraw: hook,
    webhookCreate: () => ({
      url: HOOK_URL,
      format: 'FOUNDRY_RELAY',
      relay: { apiKey: 'key', clientId: 'world' },
    }),
    webhookDelete: hook,
    webhookDeliveries: hook,
    webhookReplay: ({ webhookId }) => ({ webhookId, after: '1' }),
    webhookSecretRotate: hook,
    webhookTest: hook,
    webhookUpdate: ({ webhookId }) => ({ webhookId, name: 'The wiki' }),
    webhooks: none,
  },
};
