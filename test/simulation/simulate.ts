import assert from 'node:assert/strict';
import { Pool } from 'undici';
import { app } from '../../src/app';
import { playDeadlines } from '../../src/platform/jobs/deadlines';
import { randomPlay } from '../support/bot';
import { createCampaign } from '../support/client';
import { createDatabase } from '../support/database';
import { seeded } from '../support/random';
import { startServer } from '../support/server';
import { auditSecrets, Confidences, ledgerAuditor } from './audit';
import { agree, EVENT, PAGE, viewsOf } from './views';

const START = Date.parse('2030-01-01');

/** A server whose ids, dice and time can be made to match an embedded table's. */
export async function startSimulator() {
  const twin = { random: seeded('unused'), time: START };
  const now = () => new Date(twin.time);
  const database = await createDatabase();
  const server = await startServer({
    env: database.env,
    now,
    ids: () => twin.random.ids(),
    dice: { draw: (kind, count) => twin.random.dice.draw(kind, count) },
  });
  const pool = new Pool(server.url);

  async function send(token, query, variables) {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const reply = await pool.request({
      path: '/graphql',
      method: 'POST',
      headers,
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = JSON.parse(await reply.body.text());
    assert.equal(
      errors,
      undefined,
      JSON.stringify({ errors, faults: server.logs.filter(({ level }) => level >= 50) }),
    );
    return data;
  }

  async function command(token, { command: name, input, options }) {
    const { args } = server.schema.getMutationType().getFields()[name];
    const call = `${name}(${args.map((arg) => `${arg.name}: $${arg.name}`).join()})`;
    const select = `refusals { code message field ruleId } warnings { code message field } events { ${EVENT} } ${name === 'seatCreate' ? 'token seat { id }' : ''}`;
    const declared = args.map((arg) => `$${arg.name}: ${arg.type}`).join();
    return (await send(token, `mutation (${declared}) { ${call} { ${select} } }`, { input, options }))[name];
  }

  /** One campaign, played through the API and at an embedded table at once. Even seeds play one game, odd the other. */
  async function play(seed, steps, tally) {
    const module = app.modules[seed % app.modules.length];
    Object.assign(twin, { random: seeded(`${seed}:table`), time: START });
    const { table, bot } = randomPlay(module.game, seed, { now });
    const gm = await createCampaign(server, module.game.key, { name: `Seed ${seed}` });
    const tokens = new Map([[gm.id, gm.token]]);
    const views = viewsOf(server.schema, module);
    const auditLedgers = ledgerAuditor(table.gm);
    const random = seeded(`${seed}:network`);
    const [confidences, sent] = [new Confidences(), []];
    const seatOf = (seatId) => ({
      seatId,
      isGm: seatId === gm.id,
      confidences,
      knowsOf: (eventId, itsRevision) =>
        table
          .as(seatId)
          .query('events', { after: `${itsRevision - 1}`, first: 200 })
          .nodes.some(({ id }) => id === eventId),
    });
    const wholeCast = () => table.gm.query('characters', { last: 200, includeRetired: true }).nodes;
    let [revision, looks] = [1, 0];

    async function runOnBoth(move, copies) {
      const payload = table.as(move.seatId).run(move.command, move.input, move.options);
      const replies = await Promise.all(
        Array.from({ length: copies }, () => command(tokens.get(move.seatId), move)),
      );
      for (const { token, ...reply } of replies) {
        agree(reply, payload);
        if (token) tokens.set(reply.seat.id, token);
      }
      if (payload.events.length > 0) {
        confidences.learn(wholeCast());
        confidences.learnTallies(table.gm.query('tallies', { last: 200 }).nodes);
      }
      if (move.command.startsWith('request')) {
        confidences.learnRequests(table.gm.query('requests', { last: 200, includeSettled: true }).nodes);
      }
      // A repeat shows a seat only what it saw the first time.
      const fresh = payload.events.filter((event) => event.revision > revision);
      tally.secrets += auditSecrets(fresh, seatOf(move.seatId));
      return payload;
    }

    /** After each change, the next seat in turn reads all that it can, from both sides. */
    async function checkViews() {
      const after = `${revision}`;
      revision = table.gm.query('campaign').revision;
      auditLedgers(wholeCast().slice(0, PAGE));
      const [seatId, token] = [...tokens][looks++ % tokens.size];
      const embedded = views.embedded(table.as(seatId), after);
      agree(await send(token, views.query, { after }), embedded);
      tally.secrets += auditSecrets(embedded, seatOf(seatId));
    }

    for (let step = 0; step < steps; step++) {
      let move;
      try {
        twin.time += 1;
        const playing = bot.seatIds.length > 0 && step > 12;
        if (playing && random.chance(1)) {
          twin.time += 2 * 3_600_000;
          tally.deadlines += Math.sign(table.playDeadlines().length);
          await playDeadlines(server.platform);
          await checkViews();
        }
        if (playing && sent.length > 0 && random.chance(4)) {
          move = random.pick(sent);
          tally.retries++;
        } else {
          const options = { idempotencyKey: playing && random.chance(1) ? 'reused' : `step ${step}` };
          if (playing && random.chance(10)) options.expectedRevision = revision - random.below(2);
          if (playing && random.chance(2)) options.dryRun = true;
          if (playing && random.chance(10)) options.caption = `Step ${step}`;
          options.strict = playing && random.chance(10);
          move = { ...bot.next(), options };
        }
        const copies = random.chance(5) ? 3 : 1;
        const payload = await runOnBoth(move, copies);
        bot.saw(payload);
        tally.commands++;
        tally.duplicates += copies - 1;
        for (const { code } of payload.refusals.slice(0, 1))
          tally.refused[code] = (tally.refused[code] ?? 0) + 1;

        const carriedOut = table.gm.query('campaign').revision > revision;
        if (!carriedOut) continue;
        sent.push(move);
        tally.carriedOut[move.command] = (tally.carriedOut[move.command] ?? 0) + 1;
        if (/Declare|StandingOrderSet/.test(move.command))
          confidences.sealers.add(`${move.seatId}:${move.input.characterId}`);
        if (/^fate(PlanSubmit|StandingOrderSet)/.test(move.command)) confidences.learnPlan(move.input);
        await checkViews();
      } catch (error) {
        const repeat = `SEED=${seed} npm run simulate -- ${steps}`;
        throw new Error(
          `Step ${step} failed: ${JSON.stringify(move)}\n${error.message}\nRepeat it with: ${repeat}`,
          { cause: error },
        );
      }
    }
    // Its deadlines would otherwise draw on the next campaign's ids.
    await gm.do('campaignDelete', { campaignId: gm.campaignId });
    server.logs.length = 0;
  }

  return {
    play,
    async close() {
      await pool.close();
      await server.close();
      await database.drop();
    },
  };
}

export const newTally = () => ({
  commands: 0,
  duplicates: 0,
  retries: 0,
  deadlines: 0,
  secrets: 0,
  carriedOut: {},
  refused: {},
});
