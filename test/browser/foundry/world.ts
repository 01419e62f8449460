import express from 'express';
import { unzipSync } from 'fflate';
import { once } from 'node:events';

const PAGE = '<!doctype html><ol></ol><ul></ul><script type="module" src="/stand-in.js"></script>';

/** Stands in for a Foundry server on loopback: it installs the module, and keeps one world's chat and settings. */
export class World {
  origin;
  state;
  /** Set to `create`, `update` or `set` to make that write fail once. */
  failNext;
  #files = {};
  #server;

  async start() {
    const app = express();
    app.get('/game', (_request, response) => void response.send(PAGE));
    app.get('/stand-in.js', (_request, response) => response.sendFile('stand-in.js', { root: __dirname }));
    app.get('/modules/rulekeeper/*path', ({ params }, response) => {
      const path = params.path.join('/');
      response.type(path.split('.').at(-1)).send(Buffer.from(this.#files[path]));
    });
    app.post(
      '/world/:action',
      express.json({ type: () => true }),
      ({ params: { action }, body }, response) => {
        if (action === this.failNext) {
          this.failNext = undefined;
          return void response.status(500).send('The world could not be saved.');
        }
        // It takes a repeated id, so that a second posting shows.
        if (action === 'create') this.state.messages.push(body);
        if (action === 'update')
          Object.assign(
            this.state.messages.find(({ _id }) => _id === body._id),
            body,
          );
        if (action === 'set') this.state.settings[body.name] = body.value;
        if (action === 'flag') this.state.flags[body.name] = body.value;
        response.json(this.state);
      },
    );
    this.#server = app.listen(0, '127.0.0.1');
    await once(this.#server, 'listening');
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
  }

  async install(manifestUrl) {
    const { download } = await (await fetch(manifestUrl)).json();
    this.#files = unzipSync(new Uint8Array(await (await fetch(download)).arrayBuffer()));
  }

  reset() {
    this.state = {
      gms: ['gm', 'deputy'],
      connected: ['gm', 'deputy'],
      flags: {},
      messages: [],
      settings: {},
    };
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
