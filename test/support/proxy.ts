import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';

/** A reverse proxy on loopback that serves a test's server under a path, and nothing outside that path. */
export async function proxyTo(serverUrl, prefix) {
  const { hostname, port } = new URL(serverUrl);
  const strayed = [];
  const tunnels = new Set();
  function pathOf({ url }) {
    if (url.startsWith(`${prefix}/`)) return url.slice(prefix.length);
    strayed.push(url);
    return undefined;
  }

  const server = createServer((incoming, outgoing) => {
    const path = pathOf(incoming);
    if (!path) return void outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const onward = request({ hostname, port, path, method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  server.on('upgrade', (incoming, near) => {
    const path = pathOf(incoming);
    if (!path) return void near.destroy();
    const far = connect(Number(port), hostname);
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${path} HTTP/1.1\r\n${headers.join('')}\r\n`);
    for (const socket of [near, far]) tunnels.add(socket.on('error', () => undefined));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: server.address().port,
    /** What was asked for outside the path. */
    strayed,
    close() {
      for (const socket of tunnels) socket.destroy();
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
}
