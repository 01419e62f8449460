import { COMMON_REFUSALS } from '../../../kernel/rules/refusals';
import { PLATFORM_REFUSALS } from '../../errors/refusals';
import { gameOf } from '../../runtime/platform';
import { args, field, object, optional } from '../decorators';
import { openQuery } from '../operations';
import { EVENT_TYPES } from '../../events/event-types';
import { EventType } from '../types/event';
import { Game } from '../types/game';
import { RefusalCode, Rule } from '../types/rules';

@args()
class RulesArgs {
  @field(() => Game, 'Whose rules.')
  game!: string;
}

@args()
class RefusalCodesArgs {
  @optional(() => Game, 'Only those that a campaign of this game can meet.')
  game?: string | null;
}

@object('A game that this server referees.')
class GameInfo {
  @field(() => Game, 'What to give `campaignCreate`.')
  key!: string;

  @field(() => String, 'Its title.')
  title!: string;

  @field(() => [String], "The accounts in its characters' ledgers.")
  accounts!: string[];
}

export const referenceResolvers = [
  openQuery('games', (_, { platform }) => platform.modules.map(({ game }) => game), {
    description: 'The games that this server referees. Needs no token.',
    returns: () => [GameInfo],
  }),
  openQuery('rules', ({ game }: RulesArgs, { platform }) => gameOf(platform, game).rules, {
    description: "A game's rules, with the ids that rolls and refusals cite. Needs no token.",
    args: RulesArgs,
    returns: () => [Rule],
  }),
  openQuery(
    'refusalCodes',
    ({ game: key }: RefusalCodesArgs, { platform }) => {
      const games = key ? [gameOf(platform, key)] : platform.modules.map(({ game }) => game);
      const all = [
        ...games.flatMap(({ refusals }) => refusals),
        ...Object.values({ ...COMMON_REFUSALS, ...PLATFORM_REFUSALS }),
      ];
      const meanings = new Map(all.map(({ code, meaning }) => [code, meaning]));
      return [...meanings.keys()].sort().map((code) => ({ code, meaning: meanings.get(code) }));
    },
    {
      description: 'Every code that a refusal can carry. Needs no token.',
      args: RefusalCodesArgs,
      returns: () => [RefusalCode],
    },
  ),
  openQuery('eventTypes', () => [...EVENT_TYPES.values()].sort((a, b) => a.type.localeCompare(b.type)), {
    description: 'Every kind of event. Needs no token.',
    returns: () => [EventType],
  }),
];
