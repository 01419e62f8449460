import type { ExecutionArgs } from 'graphql';
import { type Context, makeServer } from 'graphql-ws';
import { reportErrors } from '../graphql/format-error';
import { enforceJsonLimits } from '../http/json-limits';
import { enforce } from '../config/limits';
import type { Connection } from './connection';
import { CLOSE } from './peer';
import { type Admitted, admitOperation } from './socket-operations';

type Extra = Context<Record<string, unknown> | undefined, Connection>;

const run = (args: ExecutionArgs) => (args as Admitted).run();

const protocol = makeServer<Record<string, unknown> | undefined, Connection>({
  connectionInitWaitTimeout: 10_000,
  onConnect: ({ extra, connectionParams }: Extra) => extra.open(connectionParams),
  onSubscribe: ({ extra }, _id, payload) => admitOperation(extra, payload),
  execute: run,
  subscribe: run,
  onNext: ({ extra }, _id, _payload, _args, { data, errors }) =>
    errors && { data, errors: reportErrors(extra.log, errors) },
});

/** Speaks graphql-ws on a connection until it closes. */
export function speak(connection: Connection): void {
  const { peer } = connection;
  let first = true;
  const closed = protocol.opened(
    {
      protocol: peer.protocol,
      send: (message) => connection.send(message),
      close: (code, reason) => peer.close(code, reason),
      onMessage: (handle) =>
        peer.on('message', (message: Buffer) => {
          if (peer.readyState !== peer.OPEN) return;
          try {
            if (first) enforce('connectionParams', message.length);
            first = false;
            enforceJsonLimits(message);
          } catch (error) {
            return peer.close(CLOSE.badRequest, (error as Error).message);
          }
          handle(message.toString()).catch((error: unknown) => connection.fail(error));
        }),
    },
    connection,
  );
  peer.on('pong', (payload) => peer.takePong(payload));
  // ws answers each ping, read or not.
  peer.on('ping', () => peer.dropIfStalled());
  peer.once('close', (code) => void closed(code, ''));
}
