import { makeCharacter } from '../support/century';
import { createCampaign } from '../support/client';
import { createDatabase, POSTGRES_URL } from '../support/database';
import { spawnServer, temporaryFolder } from '../support/process';
import { addWebhook, LOOPBACK, rollMany, until, useReceivers, verifiedIds } from '../support/receiver';

const listen = useReceivers();

test.each(['embedded', ...(POSTGRES_URL ? ['PostgreSQL'] : [])])(
  '%s: forty rolls made while the receiver is down arrive in order after a kill -9 and a restart',
  async (kind) => {
    const folder = temporaryFolder();
    const database = await createDatabase();
    const env = {
      ...LOOPBACK,
      ...(kind === 'PostgreSQL' ? database.env : { DATA_DIR: folder.path }),
      WEBHOOK_RETRY_SECONDS: Array(200).fill(1).join(),
    };
    let server = await spawnServer(env);
    try {
      const receiver = await listen((_request, response) => void response.destroy());
      const gm = await createCampaign(server, 'TWENTIETH_CENTURY');
      const characterId = await makeCharacter(gm);
      const { secret } = await addWebhook(gm, receiver);
      const rolled = await rollMany(gm, characterId, 40);
      await until(() => receiver.requests.length > 0);
      expect(await server.kill('SIGKILL')).toBeNull();

      receiver.requests.length = 0;
      receiver.answer = () => 204;
      server = await spawnServer(env);
      await until(() => receiver.events().at(-1)?.id === rolled.at(-1));
      expect([...new Set(verifiedIds(receiver, secret))]).toEqual(rolled);
    } finally {
      await server.kill();
      await database.drop();
      folder.remove();
    }
  },
);
