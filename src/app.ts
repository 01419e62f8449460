import { createRequire } from 'node:module';
import type * as discord from './discord';
import { centuryModule } from './games/century/module';
import { fateModule } from './games/fate/module';
import type { App } from './platform/service';

/** The only place that lists the games. */
export const app: App = {
  modules: [centuryModule, fateModule],
  startClients(host) {
    if (host.platform.settings.DISCORD_TOKEN === undefined) return [];
    // Only now, so that a server with no bot does not load Discord's libraries.
    const { startDiscord } = createRequire(__filename)('./discord') as typeof discord;
    return [startDiscord(host)];
  },
  sandboxDocument: `# New here? This server's /explorer, beside /graphql, has a guided
# tour of each game, and fills in the tokens and ids for you.
#
# This runs with no token. To play here, add a header called
# Authorization, with the value: Bearer <a token that the first start printed>
query Welcome {
  centuryCatalog {
    characterTypes {
      name
      knacks
    }
  }
}
`,
};
