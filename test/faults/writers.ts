import { setTimeout as sleep } from 'node:timers/promises';
import { makeCharacter, sheet } from '../support/century';
import { createCampaign } from '../support/client';

const CAMPAIGNS = 4;
const WRITERS_EACH = 2;
const GRANT = `mutation ($input: CenturyCashAdjustInput!, $options: CommandOptions) {
  centuryCashAdjust(input: $input, options: $options) { refusals { message } events { revision } }
}`;

/**
 * Keeps granting one cent at a time, each with its key as the reason, retrying at any replica until it is
 * acknowledged. The ledgers then show exactly which commands took effect, and how often.
 */
export async function startWriters(replicas) {
  const tables = [];
  while (tables.length < CAMPAIGNS) {
    const gm = await createCampaign(replicas[0], 'TWENTIETH_CENTURY');
    tables.push({ gm, characterId: await makeCharacter(gm), acknowledged: new Map() });
  }
  const tally = { sent: 0, retries: 0, served: replicas.map(() => 0) };
  let stopping = false;

  async function attempt({ gm, characterId }, key, replica) {
    const variables = { input: { characterId, cents: 1, reason: key }, options: { idempotencyKey: key } };
    const reply = await fetch(`${replicas[replica].url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${gm.token}` },
      body: JSON.stringify({ query: GRANT, variables }),
      signal: AbortSignal.timeout(30_000),
    })
      .then((response) => response.json())
      .catch(() => undefined);
    const payload = reply?.data?.centuryCashAdjust;
    // A fault must never look like the caller's own mistake, or a client would give up.
    if (
      payload?.refusals.length ||
      reply?.errors?.some(({ extensions }) => extensions.code === 'UNAUTHENTICATED')
    ) {
      throw new Error(`A sound command was turned away: ${JSON.stringify(reply)}`);
    }
    if (payload) tally.served[replica]++;
    return payload?.events[0].revision;
  }

  async function write(table) {
    while (!stopping) {
      let turn = tally.sent++;
      const key = `command ${turn}`;
      let revision;
      while (!(revision = await attempt(table, key, turn++ % replicas.length))) {
        tally.retries++;
        await sleep(25);
      }
      table.acknowledged.set(key, revision);
    }
  }
  const writing = Promise.all(
    tables.flatMap((table) => Array.from({ length: WRITERS_EACH }, () => write(table))),
  );

  return {
    tally,
    gms: tables.map(({ gm }) => gm),
    /** Stops, and counts the acknowledged commands that a ledger lacks and the entries that it should not have. */
    async audit() {
      stopping = true;
      await writing;
      const found = { lost: 0, surplus: 0 };
      for (const { gm, characterId, acknowledged } of tables) {
        const { entries, cashCents } = await readLedger(gm.at(replicas[0]), characterId);
        const kept = new Set(
          entries
            .filter(({ reason, revision }) => acknowledged.get(reason) === revision)
            .map(({ reason }) => reason),
        );
        found.lost += acknowledged.size - kept.size;
        found.surplus += Math.max(entries.length, cashCents) - kept.size;
      }
      return found;
    },
  };
}

async function readLedger(gm, characterId) {
  const entries = [];
  for (let after = null; ;) {
    const page = `ledger(account: "CASH", first: 200, after: ${JSON.stringify(after)})`;
    const { cashCents, ledger } = await sheet(
      gm,
      characterId,
      `cashCents ${page} { nodes { reason revision } pageInfo { hasNextPage endCursor } }`,
    );
    entries.push(...ledger.nodes);
    if (!ledger.pageInfo.hasNextPage) return { entries, cashCents };
    after = ledger.pageInfo.endCursor;
  }
}
