// A user's program. Each @ts-expect-error fails the compile if the types have decayed to `any`.
import express from 'express';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createClient, graphql } from 'rulekeeper/client';
import { createService } from 'rulekeeper/server';

const NEW_CAMPAIGN = graphql(`
  mutation ($game: Game!) {
    campaignCreate(input: { name: "Packed", game: $game }) {
      token
    }
  }
`);
const NEW_NPC = graphql(`
  mutation ($name: String!) {
    centuryNpcCreate(input: { name: $name }) {
      character {
        id
      }
    }
  }
`);
const START = graphql(`
  mutation ($input: CenturyEncounterStartInput!) {
    centuryEncounterStart(input: $input) {
      encounter {
        id
      }
    }
  }
`);
const DECLARE = graphql(`
  mutation ($input: CenturyActionDeclareInput!) {
    centuryActionDeclare(input: $input) {
      encounter {
        lastRound {
          turns {
            hitsTaken
          }
        }
      }
    }
  }
`);

async function playRound(url: string): Promise<void> {
  const { campaignCreate } = await createClient({ url }).request(NEW_CAMPAIGN, { game: 'TWENTIETH_CENTURY' });
  const gm = createClient({ url, token: campaignCreate.token });
  const combatants = [];
  for (const name of ['Rex', 'Otto']) {
    const { character } = (await gm.request(NEW_NPC, { name })).centuryNpcCreate;
    combatants.push({ characterId: character!.id, side: name });
  }
  const encounterId = (await gm.request(START, { input: { combatants } })).centuryEncounterStart.encounter!
    .id;
  let hits: number[] | undefined;
  for (const { characterId } of combatants) {
    const data = await gm.request(DECLARE, {
      input: { encounterId, characterId, action: 'ALL_OUT', faces: [3, 3] },
    });
    hits = data.centuryActionDeclare.encounter?.lastRound?.turns.map(({ hitsTaken }) => hitsTaken);
  }
  assert.deepEqual(hits, [2, 2]);

  const select = graphql(`
    fragment Dice on Event {
      rolls {
        total
      }
    }
  `);
  for await (const { rolls } of gm.events({ after: '0', select })) {
    if (rolls.length === 0) continue;
    assert.equal(rolls[0].total satisfies number, 6);
    break;
  }

  // @ts-expect-error: there is no such game
  await assert.rejects(gm.request(NEW_CAMPAIGN, { game: 'CHESS' }));
  // @ts-expect-error: the variables are required
  await assert.rejects(gm.request(NEW_NPC));
  // @ts-expect-error: it was not selected
  assert.equal(campaignCreate.campaign, undefined);
}

async function playMounted(): Promise<void> {
  const rulekeeper = await createService({ dataDir: 'memory://', openSignup: true, logLevel: 'error' });
  const server = express().use('/rules', rulekeeper.router).listen(0, '127.0.0.1');
  rulekeeper.attach(server, '/rules/graphql');
  await once(server, 'listening');
  await playRound(`http://127.0.0.1:${(server.address() as AddressInfo).port}/rules/graphql`);
  server.close();
  await rulekeeper.close();
}

void playRound(process.argv[2]).then(playMounted);
