import type { GraphQLError } from 'graphql';
import { overLimit } from '../errors/api-errors';

const MB = 1024 * 1024;
const EXPORT_SIZE = 128 * MB;

/** What one request or socket may ask of the server, by the names in docs/limits.md. */
export const REQUEST_LIMITS = {
  bodySize: { max: MB, of: 'bytes in a request' },
  exportSize: {
    max: EXPORT_SIZE,
    of: 'bytes in a campaign that is exported; `rulekeeper export` takes larger ones',
  },
  exportsInFlight: { max: 4, of: 'exports at a time' },
  // A client's escaping of JSON text may treble it.
  importSize: { max: 3 * EXPORT_SIZE, of: 'bytes in an import' },
  importValues: { max: 20_000_000, of: 'JSON values in an imported file' },
  importMemory: { max: 2_048 * MB, of: 'bytes of memory to check an import' },
  importsInFlight: { max: 2, of: 'large imports at a time' },
  jsonDepth: { max: 64, of: 'levels of nesting in JSON' },
  jsonValues: { max: 20_000, of: 'JSON values in a request' },
  querySize: { max: 100_000, of: 'characters in a query; long text belongs in a variable' },
  tokens: { max: 10_000, of: 'tokens in a query' },
  nesting: { max: 64, of: 'brackets or fragments inside one another' },
  depth: { max: 20, of: 'levels of fields' },
  aliases: { max: 100, of: 'aliases in an operation' },
  aliasLength: { max: 200, of: 'characters in an alias' },
  directives: { max: 100, of: 'directives in an operation' },
  fragments: { max: 300, of: 'fragments in a query' },
  selections: { max: 30_000, of: 'selections in a query, with its fragments written out' },
  repeats: { max: 200_000, of: 'comparisons between repeats of a field' },
  cost: { max: 200_000, of: 'in cost; ask for smaller pages or fewer fields' },
  bytesLoaded: {
    max: 32 * MB,
    of: 'bytes of stored data loaded for a request; ask for smaller pages or fewer lists',
  },
  work: { max: 2_000_000, of: 'units of work for a request; ask for smaller pages or fewer fields' },
  replySize: { max: 32 * MB, of: 'characters in a reply; ask for smaller pages or fewer fields' },
  queriesPerSeat: { max: 4, of: "of a seat's queries at a time" },
  queriesPerCampaign: { max: 8, of: "of a campaign's queries at a time" },
  heavyRequests: { max: 2, of: 'heavy requests at a time' },
  waitingRequests: {
    max: 500,
    of: "requests waiting behind a seat's or a campaign's others; send fewer at once",
  },
  waitingCommands: { max: 500, of: "of a campaign's commands waiting their turn; send fewer at once" },
  waitSeconds: {
    max: 30,
    of: "seconds of waiting behind a seat's or a campaign's other requests; send fewer at once",
  },
  unreadReplies: { max: 128 * MB, of: 'bytes of replies that callers have yet to read' },
  stalledSeconds: { max: 15, of: 'seconds in which none of a reply is read' },
  replySeconds: { max: 300, of: 'seconds to read a reply' },
  connectionParams: { max: 16_384, of: 'bytes in connection_init' },
  operationsPerSocket: { max: 100, of: 'subscriptions and other operations open on a socket' },
  subscriptionMemoryPerCampaign: { max: 32 * MB, of: "bytes held by a campaign's subscriptions" },
  subscriptionMemory: { max: 128 * MB, of: 'bytes held by all subscriptions' },
  unreadBytes: { max: 4 * MB, of: 'bytes waiting for a socket to read them' },
} as const;

export type LimitName = keyof typeof REQUEST_LIMITS;

export function past(limit: LimitName, status?: number): GraphQLError {
  const { max, of } = REQUEST_LIMITS[limit];
  return overLimit(limit, max, `Past the ${limit} limit: at most ${max} ${of}.`, status);
}

export function enforce(limit: LimitName, amount: number, status?: number): void {
  if (amount > REQUEST_LIMITS[limit].max) throw past(limit, status);
}
