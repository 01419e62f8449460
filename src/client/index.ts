export type { DocumentDecoration as TypedDocument, ResultOf, VariablesOf } from 'gql.tada';
export type { Action, Performed } from './actions';
export {
  type Client,
  type ClientOptions,
  createClient,
  type PerformOptions,
  type RequestOptions,
} from './client';
export { RulekeeperError } from './errors';
export type { EventFields, EventsOptions } from './events';
export { graphql, type InputOf, type MutationName } from './graphql';
export { verifyWebhook, type WebhookMessage } from './webhooks';
export { apolloCacheSettings, codegenScalars, graphcacheSettings } from './tool-settings';
export { nameKey, nameWords, nearestName } from '../kernel/text/names';
