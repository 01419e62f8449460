import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  GraphQLError,
  OperationTypeNode,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { errorsIn, Rejection, unauthenticated } from '../errors/api-errors';
import { Context } from '../graphql/context';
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

type Args = ExecutionArgs & { contextValue: Context };

/** Puts an operation through the same gate as HTTP. A socket's operations are admitted in the order they came. */
export async function admitOperation(
  connection: Connection,
  payload: SubscribePayload,
): Promise<Admitted | GraphQLError[]> {
  const { hall, peer, subscriptions, log } = connection;
  const record = new RequestRecord(log, hall.metrics, 'websocket');
  const finish = (errors: readonly unknown[] = []) => {
    record.finish({ code: errors.length > 0 ? formatError(errors[0]).extensions?.code : undefined });
    connection.pending--;
    connection.closeIfDismissed();
  };
  try {
    enforce('operationsPerSocket', ++connection.pending + subscriptions.size, 429);
    // Until its turn has come, what else the peer sends waits in the network and not in the heap.
    peer.pause();
    const turn = connection.queue.then(() => hall.gate.track(() => admit(connection, payload, record)));
    connection.queue = turn.catch(() => undefined);
    const { args, results } = await turn.finally(() => peer.resume());
    if (results) {
      finish();
      return { ...args, run: () => results };
    }
    const run = async () => {
      const result = await execute(args);
      finish(result.errors);
      return result;
    };
    return { ...args, run: () => hall.gate.track(run) };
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
  const { hall, credentials, address, log, feed } = connection;
  const { platform, operations } = hall.gate;
  checkLive(connection);
  const caller = (record.caller = await hall.gate.admit(credentials, address));
  const operation = operations.check(payload);
  record.definition = operation.definition;
  const args = {
    schema: operations.schema,
    document: operation.document,
    operationName: payload.operationName,
    variableValues: payload.variables,
    contextValue: new Context(platform, caller, log, feed),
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
  const { hall, feed, subscriptions } = connection;
  const follower = await createSourceEventStream(args);
  if (!(follower instanceof Follower)) throw new Rejection((follower as ExecutionResult).errors ?? []);
  checkLive(connection);

  const holding: Holding = {
    document,
    documentBytes: bytes,
    ownBytes: 2 * payloadLength + SUBSCRIPTION_BYTES,
  };
  const allowances = feed ? [feed.memory, hall.memory] : [hall.memory];
  for (const allowance of allowances) allowance.check(holding);
  for (const allowance of allowances) allowance.hold(holding);
  hall.metrics.subscriptions.inc();
  const results = new Results(follower, args, {
    failed: (error) => connection.fail(error),
    ended() {
      for (const allowance of allowances) allowance.release(holding);
      hall.metrics.subscriptions.dec();
      subscriptions.delete(results);
    },
  });
  subscriptions.add(results);
  return results;
}
