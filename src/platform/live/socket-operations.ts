import {
  createSourceEventStream,
  type ExecutionArgs,
  type ExecutionResult,
  GraphQLError,
  OperationTypeNode,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import type { Budget } from '../budget/budget';
import { errorsIn, Rejection, unauthenticated } from '../errors/api-errors';
import { Context } from '../graphql/context';
import { type Args, executeOnSocket } from './execute';
import { formatError, reportErrors } from '../graphql/format-error';
import { enforce } from '../config/limits';
import type { Operation } from '../http/operations';
import { RequestRecord } from '../http/request-log';
import type { Holding } from '../events/allowance';
import type { Connection } from './connection';
import { Follower } from '../events/follower';
import { Results } from './results';

/** What a subscription holds besides its query and variables, roughly. */
const SUBSCRIPTION_BYTES = 4_000;

export interface Admitted extends ExecutionArgs {
  run(): Promise<ExecutionResult> | Results;
}

/** Puts an operation through the same gate as HTTP. A socket's operations are admitted in the order they came. */
export async function admitOperation(
  connection: Connection,
  payload: SubscribePayload,
): Promise<Admitted | GraphQLError[]> {
  const { shared, peer, subscriptions, log } = connection;
  const record = new RequestRecord(log, shared.metrics, 'websocket');
  let budget: Budget | undefined;
  const abandon = () => budget?.abandon();
  peer.once('close', abandon);
  const finish = (errors: readonly unknown[] = []) => {
    peer.off('close', abandon);
    budget?.close();
    record.finish({ code: errors.length > 0 ? formatError(errors[0]).extensions?.code : undefined });
    connection.pending--;
    connection.closeIfDismissed();
  };
  try {
    enforce('operationsPerSocket', ++connection.pending + subscriptions.size, 429);
    // Until its turn has come, what else the peer sends waits in the network and not in the heap.
    peer.pause();
    const turn = connection.queue.then(() => shared.gate.track(() => admit(connection, payload, record)));
    connection.queue = turn.catch(() => undefined);
    const { args, results } = await turn.finally(() => peer.resume());
    budget = args.contextValue.budget;
    if (peer.readyState !== peer.OPEN) abandon();
    if (results) {
      finish();
      return { ...args, run: () => results };
    }
    if (record.definition?.operation === OperationTypeNode.QUERY) {
      const caller = await shared.gate.admitQuery(args.contextValue.caller, connection.credentials, budget);
      args.contextValue = new Context(shared.gate.platform, caller, budget, log);
    }
    const run = async () => {
      const result = await executeOnSocket(args);
      finish(result.errors);
      return result;
    };
    return { ...args, run: () => shared.gate.track(run) };
  } catch (thrown) {
    const errors = errorsIn(thrown);
    finish(errors);
    return reportErrors(log, errors).map(({ message, ...rest }) =>
      Object.assign(new GraphQLError(message), rest),
    );
  }
}

async function admit(
  connection: Connection,
  payload: SubscribePayload,
  record: RequestRecord,
): Promise<{ args: Args; results?: Results }> {
  const { shared, credentials, address, log, feed } = connection;
  const { platform, operations } = shared.gate;
  checkLive(connection);
  const caller = (record.caller = await shared.gate.admit(credentials, address));
  const budget = shared.gate.budgetFor(caller, address);
  const operation = await shared.gate.check(payload, budget);
  record.definition = operation.definition;
  const args = {
    schema: operations.schema,
    document: operation.document,
    operationName: payload.operationName,
    variableValues: payload.variables,
    contextValue: new Context(platform, caller, budget, log, feed),
  };
  if (operation.definition.operation !== OperationTypeNode.SUBSCRIPTION) return { args };
  return { args, results: await subscribe(connection, args, operation, JSON.stringify(payload).length) };
}

function checkLive({ live, dismissal }: Connection): void {
  if (!live) throw unauthenticated(dismissal ?? 'The socket has closed.');
}

async function subscribe(
  connection: Connection,
  args: Args,
  { document, bytes }: Operation,
  payloadLength: number,
): Promise<Results> {
  const { shared, feed, subscriptions } = connection;
  const follower = await createSourceEventStream(args);
  if (!(follower instanceof Follower)) throw new Rejection((follower as ExecutionResult).errors ?? []);
  checkLive(connection);

  const holding: Holding = {
    document,
    documentBytes: bytes,
    ownBytes: 2 * payloadLength + SUBSCRIPTION_BYTES,
  };
  const allowances = feed ? [feed.memory, shared.memory] : [shared.memory];
  for (const allowance of allowances) allowance.check(holding);
  for (const allowance of allowances) allowance.hold(holding);
  shared.metrics.subscriptions.inc();
  const results = new Results(follower, args, {
    // Each event has a budget of its own, from the subscriber's share whoever it is executed for.
    contextFor(caller, firstSlice) {
      const { platform, caller: subscriber, log } = args.contextValue;
      const budget = shared.gate.budgetFor(subscriber, connection.address, firstSlice);
      return new Context(platform, caller, budget, log);
    },
    failed: (error) => connection.fail(error),
    ended() {
      for (const allowance of allowances) allowance.release(holding);
      shared.metrics.subscriptions.dec();
      subscriptions.delete(results);
    },
  });
  subscriptions.add(results);
  return results;
}
