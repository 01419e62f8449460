import { pino } from 'pino';
import { app as usualApp } from '../../src/app';
import { scriptedDice } from '../../src/kernel/dice/stream';
import { eventsOf } from '../../src/kernel/secrets/picture';
import { IN_MEMORY } from '../../src/platform/database/embedded';
import { findMisfit } from '../../src/platform/events/conformance';
import { listen } from '../../src/platform/service';
import { Client, createCampaign } from './client';
import { createDatabase } from './database';

/** The real server on a loopback port. `logs` holds every line that it has logged. */
export async function startServer({ app = usualApp, env = {}, ...options } = {}) {
  const logs = [];
  const log = pino({ level: 'debug' }, { write: (line) => logs.push(JSON.parse(line)) });
  const service = await listen(app, {
    env: { PORT: '0', RATE_LIMIT_PER_MINUTE: '0', DATA_DIR: IN_MEMORY, ...env },
    log,
    ...options,
  });
  return { ...service, logs };
}

/**
 * One server and one empty database for a test file. Dice come from `api.dice(...faces)`, and a roll with
 * none scripted fails; pass `realDice` for the provable ones. After each test it checks that every scripted
 * face was used, that no fault was logged, and that every event matched its GraphQL type.
 */
export function useApi({ env = {}, realDice = false, ...options } = {}) {
  const faces = [];
  const misfits = [];
  let database;
  let frozenAt;

  const api = {
    server: undefined,
    /** The settings that name its database, for a second replica. */
    databaseEnv: undefined,
    anonymous: undefined,
    dice: (...next) => void faces.push(...next),
    /** Fixes the server's real time until the test ends. */
    setTime: (time) => void (frozenAt = new Date(time)),
    campaign: (game, input = {}) => createCampaign(api.server, game, input, env.OPERATOR_KEY),
  };

  beforeAll(async () => {
    database = await createDatabase();
    api.databaseEnv = database.env;
    const dice = realDice ? undefined : scriptedDice(faces);
    api.server = await startServer({
      env: { ...database.env, ...env },
      dice,
      now: () => frozenAt ?? new Date(),
      ...options,
    });
    api.anonymous = new Client(api.server);
    api.server.platform.eventBus.on('committed', ({ commit }) => {
      const published = { ...commit, events: commit.events.map((event) => ({ ...event, audience: null })) };
      for (const event of JSON.parse(JSON.stringify(eventsOf(published, null)))) {
        const misfit = findMisfit(api.server.schema, event);
        if (misfit) misfits.push(`${event.type}: ${misfit.path.join('.')} ${misfit.fault}`);
      }
    });
  });

  afterEach(() => {
    frozenAt = undefined;
    const faults = api.server.logs.splice(0).filter(({ level }) => level >= 50);
    expect({ faults, misfits: misfits.splice(0), unusedFaces: faces.splice(0) }).toEqual({
      faults: [],
      misfits: [],
      unusedFaces: [],
    });
  });

  afterAll(async () => {
    await api.server?.close();
    await database?.drop();
  });

  return api;
}
