import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback relay in front of a test's database, which can take the database away and give it back. */
export async function relayTo(databaseUrl) {
  const target = new URL(databaseUrl);
  const open = new Set();
  const silenced = new Set();
  let state = 'up';
  const server = createServer((near) => {
    if (state === 'down') return void near.destroy();
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      open.add(from);
      from.on('data', (bytes) => state === 'up' && !silenced.has(from) && to.write(bytes));
      from.on('error', () => undefined);
      from.on('close', () => (open.delete(from), to.destroy()));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const dropAll = (next) => {
    state = next;
    for (const socket of open) socket.destroy();
  };
  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${server.address().port}` }).href,
    /** Ends every connection, and each new one. */
    cut: () => dropAll('down'),
    /** Keeps the connections open, and passes nothing. */
    silence: () => void (state = 'silent'),
    /** Ends a silence, but not for the connections that are open. */
    answerNewConnections() {
      for (const socket of open) silenced.add(socket);
      state = 'up';
    },
    mend: () => dropAll('up'),
    close() {
      dropAll('down');
      return new Promise((closed) => server.close(closed));
    },
  };
}

/** Asks until the answer is truthy, and returns it. */
export async function eventually(ask) {
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    await new Promise((resume) => setTimeout(resume, 20));
  }
}
