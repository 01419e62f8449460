import { randomUUID } from 'node:crypto';
import { makeCharacter } from '../../support/century';
import { SCENES } from '../../support/scenes';

export const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

/** Ids, hashes and ports differ between any two campaigns. Ids are numbered as they come, so that a repeat still shows. */
export function blurred(value) {
  const ids = [];
  return JSON.parse(
    JSON.stringify(value)
      .replace(UUID, (id) => `id${ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1}`)
      .replace(/[0-9a-f]{64}/g, 'hash')
      .replace(/(?<=")[0-9a-f]{16}(?=[."])/g, 'key')
      .replace(/127\.0\.0\.1:\d+/g, 'receiver'),
  );
}

/**
 * Two campaigns in the same scene: `plotted`, which is given secrets, and `plain`, which is not.
 * Ann is in on some of the secrets. Bob, the spectator and the bot are in on none.
 */
export class Twins {
  static async in(api, sceneName) {
    const stage = async () => {
      const scene = await SCENES[sceneName](api);
      const bobs = scene.rival ?? (await makeCharacter(scene.bob, { name: 'Bobby' }));
      const bot = await scene.gm.addSeat('Bot', 'INTEGRATION');
      // `sam` is Ann's character in the calls that both games share.
      return { sam: scene.kit, ...scene, bobs, bot, secrets: {} };
    };
    return new Twins(await stage(), await stage());
  }

  constructor(
    readonly plotted,
    readonly plain,
  ) {}

  async each(act) {
    return [await act(this.plotted), await act(this.plain)];
  }

  /** Runs a command in the plotted campaign alone. A revision may show, so the other's moves too. */
  async secretly(seat, mutation, input, select = '') {
    const before = await this.plotted.gm.revision();
    const payload = await this.plotted[seat].try(mutation, input, select, { caption: 'The plot thickens' });
    if ((await this.plotted.gm.revision()) > before) await this.pad();
    return payload;
  }

  pad() {
    return this.plain.gm.do('noteCreate', { title: 'To do', text: 'Buy biscuits.' });
  }

  /** Names a secret. In the plain campaign it is an id of nothing. */
  keep(name, id) {
    this.plotted.secrets[name] = id;
    this.plain.secrets[name] = randomUUID();
  }
}
