import { OWNER, rows } from './callers';

export const webhooks = [
  ...rows(['GM', ...OWNER], `webhookDeliveries webhooks`),
  ...rows(OWNER, `webhookConsentGive webhookConsentWithdraw`),
  ...rows(['GM'], `webhookCreate webhookDelete webhookReplay webhookSecretRotate webhookTest webhookUpdate`),
];
