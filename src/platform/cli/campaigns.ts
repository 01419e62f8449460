import { Command } from 'commander';
import { LIMITS } from '../../kernel/rules/limits';
import { listCampaigns } from '../campaigns/operator';
import { recoverToken } from '../campaigns/seats';
import type { App } from '../service';
import { StartUpError } from '../errors/start-up-error';
import { withPlatform } from './with-platform';

export const campaignsCommand = (app: App): Command =>
  new Command('campaigns').description('list the id, game and name of every campaign').action(() =>
    withPlatform(app, async (platform) => {
      let after: string | null = null;
      do {
        const { nodes, pageInfo } = await listCampaigns(platform, { first: LIMITS.pageSize, after });
        for (const { id, game, name } of nodes) console.log([id, game, name].join('\t'));
        after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
      } while (after !== null);
    }),
  );

export const reissueTokenCommand = (app: App): Command =>
  new Command('reissue-token')
    .description('replace a lost token and print the new one; the table is told')
    .argument('<campaign>', 'the id that `rulekeeper campaigns` lists')
    .option('--seat <id>', "a seat's id or externalId (default: the GM)")
    .action((campaign: string, { seat }: { seat?: string }) =>
      withPlatform(app, async (platform) => {
        const recovered = await recoverToken(platform, campaign.trim().toLowerCase(), seat);
        if (!recovered)
          throw new StartUpError(
            `There is no ${seat ? `seat ${seat} in a ` : ''}campaign with the id ${campaign}.`,
          );
        console.log(recovered.token);
      }),
    );
