import type { GraphQLResolveInfo, GraphQLSchema } from 'graphql';
import { type ClassType, Ctx, ID, Info, Int, Mutation, Resolver } from 'type-graphql';
import { viewCampaign } from '../../../kernel/queries/campaign';
import { refused } from '../../../kernel/referee/referee';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import { FileRefused } from '../../../kernel/saves';
import { campaignExport } from '../../../kernel/saves/export';
import { CampaignImported } from '../../../kernel/saves/import';
import { barFromFounding } from '../../campaigns/operator';
import { enforce } from '../../config/limits';
import { exportText } from '../../saves/exporting';
import { ImportProcess } from '../../saves/import-process';
import { storeImport } from '../../saves/importing';
import { type Prepared, prepareImport } from '../../saves/preparing';
import type { Context } from '../context';
import { field, input, object, optional } from '../decorators';
import { InputArg, openQuery, OptionsArg } from '../operations';
import { CampaignPayload } from '../types/campaign';
import { Event, event } from '../types/event';
import { barRequest, type CommandOptions } from '../types/options';
import { Seat } from '../types/seat';
import { readingResolvers } from './reading';

@input('A campaign to carry on with here.')
class CampaignImportInput {
  @field(() => String, "A GM's `campaignExport`, or an embedded table's save, as JSON text.")
  export!: string;
}

@object('A seat and its new token.')
class SeatToken {
  @field(() => Seat, 'The seat, with the id that it had.')
  seat!: Seat;

  @field(() => String, 'Its token. It is shown only here.')
  token!: string;
}

@object('The result of importing a campaign.')
class CampaignImportPayload extends CampaignPayload {
  @optional(() => String, 'The token of the GM who made the export. It is shown only here.')
  token!: string | null;

  @optional(() => [SeatToken], "A token for every seat that has not been revoked, that GM's included.")
  tokens!: SeatToken[] | null;
}

@event(CampaignImported, 'The campaign was made from an export. Nothing before this can be undone.')
export class CampaignImportedEvent extends Event {
  @field(() => String, "The campaign's name.")
  name!: string;

  @field(() => ID, 'The id of the campaign that was exported.')
  formerCampaignId!: string;

  @field(() => Int, 'How many rolls came from the seed that was left behind.')
  draws!: number;

  @field(() => String, 'The hash of the new dice seed.')
  seedHash!: string;
}

@Resolver()
class CampaignImportResolver {
  @Mutation(() => CampaignImportPayload, {
    description:
      'Makes a new campaign of an export, with a new id, dice seed and tokens. It stores all of it or none, and ' +
      "a refusal's `field` goes on into the file. Like `campaignCreate`, it needs the operator's key where " +
      'one is set and ignores `idempotencyKey`.',
  })
  async campaignImport(
    @Ctx() context: Context,
    @Info() { schema }: GraphQLResolveInfo,
    @InputArg(CampaignImportInput) given: CampaignImportInput,
    @OptionsArg() options?: CommandOptions | null,
  ) {
    const barred = barFromFounding(context.platform.settings, context.caller) ?? barRequest(options);
    if (barred) return refused(barred);
    try {
      const imported = await withPrepared(context, schema, given.export, async (prepared) =>
        options?.dryRun ? undefined : storeImport(context.platform, prepared),
      );
      if (!imported) return refused();
      const { head, gm, events, tokens } = imported;
      const campaign = await context.readAs({ head, seat: gm }).look(viewCampaign);
      return {
        ...refused(),
        events,
        campaign,
        tokens,
        token: tokens.find(({ seat }) => seat === gm)?.token,
      };
    } catch (error) {
      if (!(error instanceof FileRefused)) throw error;
      return refused({ ...INVALID_INPUT(error.message), field: ['input', 'export', ...error.path] });
    }
  }
}

/** A file of up to this many characters takes less of the thread than starting a process would. */
const SMALL_FILE = 50_000;

async function withPrepared<Result>(
  { platform, budget, http }: Context,
  schema: GraphQLSchema,
  text: string,
  use: (prepared: Prepared) => Promise<Result>,
): Promise<Result> {
  if (text === http?.upload?.marker) return use(await http.upload.prepare(platform));
  if (text.length <= SMALL_FILE) {
    const world = { now: platform.now().toISOString(), ids: platform.ids };
    return use(prepareImport({ modules: platform.modules, schema }, world, text));
  }
  const checker = new ImportProcess(await budget.admitImport());
  try {
    return await use(await checker.prepare(platform, text));
  } finally {
    checker.close();
  }
}

async function exportWithinLimit(context: Context): Promise<string> {
  const { platform, seatCaller, budget } = context;
  await budget.admitExport();
  return context.longText(exportText(platform, seatCaller, (bytes) => enforce('exportSize', bytes)));
}

export const saveResolvers: ClassType[] = [
  openQuery(campaignExport.name, (_, context) => exportWithinLimit(context), {
    description:
      'All that you may see of your campaign, as JSON text. It never holds a token, a webhook, the live seed or ' +
      "a sealed declaration. Anyone's export can be verified; a GM's can be imported.",
    returns: () => String,
    cost: 100_000,
  }),
  CampaignImportResolver,
  ...readingResolvers,
];
