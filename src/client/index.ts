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
export { withoutReordering } from '../kernel/text/direction';
export { type ChatLine, type Hearer, parseChatLine } from '../kernel/input/chat-line';
export { type DiceSum, parseDice, parseFaces } from '../kernel/input/dice';
export { parseMoney } from '../kernel/input/money';
export type { Reading } from '../kernel/input/reading';
