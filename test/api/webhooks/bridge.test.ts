import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PACKAGE_ROOT } from '../../../src/platform/config/version';
import { centuryTable, makeCharacter } from '../../support/century';
import { addWebhook, caughtUp, LOOPBACK, until, useReceivers } from '../../support/receiver';
import { useApi } from '../../support/server';

const api = useApi({ env: { ...LOOPBACK, WEBHOOK_RETRY_SECONDS: '0.05,0.05,3600' } });
const listen = useReceivers(api);

const ENTITY = /&#(\d+);/g;
const shown = (html) => html.replaceAll('<br>', '\n').replace(ENTITY, (_, code) => String.fromCharCode(code));

test("the example bridge posts public events once each, as text that a tabletop's chat cannot run", async () => {
  const { gm, ann } = await centuryTable(api);
  const characterId = await makeCharacter(ann);
  const statuses = [500];
  const chat = await listen(() => statuses.shift() ?? 204);
  const webhook = await addWebhook(gm, await listen(), { seatId: gm.id, storyOnly: true });
  const bridge = spawn(process.execPath, ['examples/webhook-receiver/bridge.mjs'], {
    cwd: PACKAGE_ROOT,
    env: { PORT: '0', WEBHOOK_SECRET: webhook.secret, CHAT_URL: chat.url },
  });
  let printed = '';
  bridge.stdout.on('data', (text) => (printed += text));
  try {
    await gm.do('webhookUpdate', {
      ...webhook.target,
      url: await until(() => /http:\S+/.exec(printed)?.[0]),
    });
    const text = 'Zoë rolls [2d6] {{ 7 | plus: 1 }}\n{% if x %}<img src=x> *&#91;*';
    const posted = await ann.do('narrationPost', { text }, 'events { lines }');
    await gm.do('noteCreate', { title: 'The butler', text: 'He did it' });
    const rolled = await gm.do(
      'centuryCheckRoll',
      { characterId, stat: 'AGILE', faces: [3, 4] },
      'events { lines }',
    );
    await caughtUp(gm, webhook);

    const sent = chat.taken().map(({ json }) => json.html);
    expect(sent.map(shown)).toEqual([posted, rolled].map(({ events }) => events[0].lines.join('\n')));
    expect(shown(sent.join())).toMatch(/\[2d6\].*\[3, 4\]/s);
    expect(sent.join('').replace(ENTITY, '').replaceAll('<br>', '')).not.toMatch(/[[\]{}%<>*&]/);

    await gm.do('webhookSecretRotate', { ...webhook.target, overlapHours: 0 });
    const { delivery } = await gm.do('webhookTest', webhook.target, 'delivery { httpStatus }');
    expect(delivery).toEqual({ httpStatus: 401 });
  } finally {
    bridge.kill();
    await once(bridge, 'close');
  }
});
