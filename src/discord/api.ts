import { getNamedType, type GraphQLFormattedError, type GraphQLSchema, isObjectType } from 'graphql';
import type { Seat } from '../kernel/campaign/seats';
import type { Credentials } from '../platform/auth/callers';
import type { DiscordBindingRow } from '../platform/database/entities/discord';
import { errorsIn } from '../platform/errors/api-errors';
import { Context } from '../platform/graphql/context';
import { reportErrors } from '../platform/graphql/format-error';
import { executeOnSocket } from '../platform/live/execute';
import type { ClientHost } from '../platform/service';
import type { CardEvent } from '../platform/webhooks/cards/card';

/** Whose rate limit a request counts against when it has no seat. */
const ADDRESS = 'discord';

export const SEAT = 'id name role externalId revoked';
export type { Seat };

export const EVENT = `type lines caption captionSecret secret undone bookkeeping revision occurredAt actor { id }
  rolls { label entered droppedBecause total dice { kind face kept } modifiers { value source } }`;

export interface SeenEvent extends CardEvent {
  bookkeeping: boolean;
  revision: number;
  occurredAt: string;
  actor: { id: string } | null;
}

export interface Call {
  mutation: string;
  input: object;
  options?: object;
}

export interface Performed {
  refusals: { code: string; message: string }[];
  onlyWarned: boolean;
  events: SeenEvent[];
  /** A seat's new token, for the commands that give one. */
  token?: string | null;
  seat?: Seat | null;
  campaign?: { id: string } | null;
}

/** A top-level error, in the words that any caller would get. */
export class ApiError extends Error {
  readonly code: unknown;

  constructor(error: GraphQLFormattedError | undefined) {
    super(error?.message);
    this.code = error?.extensions?.code;
  }
}

export const isTurnedAway = (error: unknown): boolean =>
  error instanceof ApiError && (error.code === 'UNAUTHENTICATED' || error.code === 'FORBIDDEN');

function operationFor(schema: GraphQLSchema, mutation: string): string {
  const field = schema.getMutationType()?.getFields()[mutation];
  const payload = getNamedType(field?.type);
  if (!field || !isObjectType(payload)) throw new Error(`There is no mutation ${mutation}.`);
  const ifPresent = { token: 'token', seat: `seat { ${SEAT} }`, campaign: 'campaign { id }' };
  const extras = Object.entries(ifPresent).flatMap(([name, text]) => (payload.getFields()[name] ? text : []));
  const declared = field.args.map(({ name, type }) => `$${name}: ${String(type)}`);
  const passed = field.args.map(({ name }) => `${name}: $${name}`);
  return `mutation (${declared.join()}) { performed: ${mutation}(${passed.join()}) {
    refusals { code message } onlyWarned events { ${EVENT} } ${extras.join(' ')} } }`;
}

/** One caller of the GraphQL API. It meets the same checks and limits as over HTTP, without the network. */
export class Api {
  constructor(
    private readonly host: ClientHost,
    private readonly credentials: Credentials,
  ) {}

  /** The app's own seat at a table, or the seat with this id or Discord user's id. */
  static at(host: ClientHost, binding: Pick<DiscordBindingRow, 'campaignId' | 'tokenHash'>, actAs?: string) {
    return new Api(host, { hashed: binding, actAs });
  }

  static withToken(host: ClientHost, token: string | undefined): Api {
    return new Api(host, { authorization: token && `Bearer ${token}` });
  }

  async query<Data>(query: string, variables: Record<string, unknown> = {}): Promise<Data> {
    const { data, errors } = await this.#execute(query, variables).catch((error: unknown) => ({
      data: undefined,
      errors: errorsIn(error),
    }));
    if (errors) throw new ApiError(reportErrors(this.host.platform.log, errors)[0]);
    // Some scalars, such as times, take their written form only now.
    return JSON.parse(JSON.stringify(data)) as Data;
  }

  async perform({ mutation, input, options }: Call): Promise<Performed> {
    const operation = operationFor(this.host.gate.operations.schema, mutation);
    return (await this.query<{ performed: Performed }>(operation, { input, options })).performed;
  }

  async #execute(query: string, variables: Record<string, unknown>) {
    const { gate, platform } = this.host;
    let caller = await gate.admit(this.credentials, ADDRESS);
    const budget = gate.budgetFor(caller, ADDRESS);
    try {
      const { document } = await gate.check({ query, variables }, budget);
      if (!query.startsWith('mutation')) caller = await gate.admitQuery(caller, this.credentials, budget);
      return await executeOnSocket({
        schema: gate.operations.schema,
        document,
        variableValues: variables,
        contextValue: new Context(platform, caller, budget, platform.log),
      });
    } finally {
      budget.close();
    }
  }
}
