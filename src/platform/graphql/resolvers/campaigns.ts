import { Ctx, ID, Int, Mutation, Resolver } from 'type-graphql';
import { CampaignCreated, CampaignUpdated, campaignUpdate } from '../../../kernel/commands/campaign';
import { campaign, viewCampaign } from '../../../kernel/queries/campaign';
import { refused } from '../../../kernel/referee/referee';
import { createCampaign } from '../../campaigns/founding';
import {
  barFromFounding,
  type CampaignListing as Listing,
  deleteCampaign,
  listCampaigns,
  mayList,
} from '../../campaigns/operator';
import { forbidden } from '../../errors/api-errors';
import type { Context } from '../context';
import { args, defaulted, field, input, object, optional } from '../decorators';
import { InputArg, mutation, openQuery, OptionsArg, query } from '../operations';
import { Campaign, CampaignPayload } from '../types/campaign';
import { Event, event } from '../types/event';
import { Game } from '../types/game';
import { barRequest, type CommandOptions } from '../types/options';
import { connection, PageArgs } from '../types/paging';
import { Payload } from '../types/payload';
import { DateTime } from '../types/scalars';
import { Seat } from '../types/seat';

@input('A new campaign.')
class CampaignCreateInput {
  @field(() => String, 'What the group calls it.')
  name!: string;

  @field(() => Game, 'The game that it plays.')
  game!: string;

  @optional(() => String, 'Your own id for it, by which the operator can find it again.')
  externalId?: string | null;

  @defaulted(() => String, 'GM', "The name of the GM's seat.")
  gmName!: string;

  @optional(() => String, "Your own id for the GM's seat.")
  gmExternalId?: string | null;

  @defaulted(() => Boolean, false, 'Whether players may type in real dice.')
  playersEnterDice!: boolean;
}

@object('The result of making a campaign.')
class CampaignCreatePayload extends CampaignPayload {
  @optional(() => String, "The GM's token. It is shown only here.")
  token!: string | null;
}

@input('The campaign to delete.')
class CampaignDeleteInput {
  @field(() => ID, "Its id. A GM gives their own campaign's, which guards against using the wrong token.")
  campaignId!: string;
}

@object('The result of deleting a campaign.')
class CampaignDeletePayload extends Payload {
  @optional(() => ID, 'The id that it had.')
  deletedId!: string | null;
}

@object('What the operator sees of a campaign.')
class CampaignListing implements Listing {
  @field(() => ID, 'Names the campaign on this server.')
  id!: string;

  @field(() => String, 'What the group calls it.')
  name!: string;

  @field(() => Game, 'The game that it plays.')
  game!: string;

  @optional(() => String, 'Your own id for it.')
  externalId!: string | null;

  @field(() => Int, 'How many commands it has carried out.')
  revision!: number;

  @field(() => DateTime, 'When it was made.')
  createdAt!: Date;
}

const CampaignListingConnection = connection('CampaignListingConnection', 'campaigns', () => [
  CampaignListing,
]);

@args()
class CampaignsArgs extends PageArgs {
  @optional(() => String, 'Only those with this id of your own.')
  externalId?: string | null;
}

@event(CampaignCreated, 'The campaign was made.')
export class CampaignCreatedEvent extends Event {
  @field(() => String, "The campaign's name.")
  name!: string;

  @field(() => String, 'The title of its game.')
  title!: string;

  @field(() => String, 'The hash of its first dice seed.')
  seedHash!: string;

  @field(() => Seat, "The GM's seat.")
  gm!: Seat;
}

@event(CampaignUpdated, "The GM changed the campaign's name or who may type in dice.")
export class CampaignUpdatedEvent extends Event {
  @field(() => String, "The campaign's name now.")
  name!: string;

  @field(() => Boolean, 'Whether players may now type in real dice.')
  playersEnterDice!: boolean;
}

@Resolver()
class CampaignLifeResolver {
  @Mutation(() => CampaignCreatePayload, {
    description:
      "Makes a campaign and its GM's seat. It needs the operator's key where one is set. " +
      'It ignores `idempotencyKey`, which belongs to a seat: a retry makes a new campaign.',
  })
  async campaignCreate(
    @Ctx() context: Context,
    @InputArg(CampaignCreateInput) given: CampaignCreateInput,
    @OptionsArg() options?: CommandOptions | null,
  ) {
    const barred = barFromFounding(context.platform.settings, context.caller) ?? barRequest(options);
    if (barred) return refused(barred);
    const { gm, ...payload } = await createCampaign(context.platform, given, options?.dryRun);
    return { ...refused(), ...{ ...payload, campaign: gm && (await context.readAs(gm).look(viewCampaign)) } };
  }

  @Mutation(() => CampaignDeletePayload, {
    description: 'Deletes a campaign and all that it holds, for good. For its GM or the operator.',
  })
  async campaignDelete(
    @Ctx() context: Context,
    @InputArg(CampaignDeleteInput) { campaignId }: CampaignDeleteInput,
    @OptionsArg() options?: CommandOptions | null,
  ) {
    const caller = context.caller.kind === 'operator' ? context.caller : context.seatCaller;
    const barred = barRequest(options);
    if (barred) return refused(barred);
    const refusals = await deleteCampaign(context.platform, caller, campaignId, options ?? {});
    return { ...refused(...refusals), deletedId: refusals.length > 0 || options?.dryRun ? null : campaignId };
  }
}

export const campaignResolvers = [
  query(campaign, { description: 'Your campaign, as you may see it.', returns: () => Campaign }),
  openQuery(
    'campaigns',
    (given: CampaignsArgs, { platform, caller }) => {
      if (!mayList(platform.settings, caller))
        throw forbidden("Listing campaigns takes the operator's key as the bearer token.");
      return listCampaigns(platform, given);
    },
    {
      description: "This server's campaigns, for its operator.",
      args: CampaignsArgs,
      returns: () => CampaignListingConnection,
    },
  ),
  CampaignLifeResolver,
  mutation(campaignUpdate, {
    description: 'Renames the campaign, or sets whether players may type in dice. GM only.',
    payload: CampaignPayload,
  }),
];
