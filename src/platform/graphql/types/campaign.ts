import type * as v from 'valibot';
import type { GraphQLResolveInfo } from 'graphql';
import { Args, Ctx, Extensions, ID, Info, Int } from 'type-graphql';
import { actionsShowing } from '../../../kernel/queries/actions';
import { type CampaignView, seats } from '../../../kernel/queries/campaign';
import { waitingOnShowing } from '../../../kernel/queries/waiting';
import { characters } from '../../../kernel/queries/characters';
import { journalArgs, pageOfEvents, pageOfPlaces } from '../../../kernel/queries/events';
import { parseArgs, type Query } from '../../../kernel/referee/query';
import { maybe, record } from '../../../kernel/input/shapes';
import { requests } from '../../../kernel/requests/queries';
import { episodes, notes } from '../../../kernel/story/queries';
import { tallies } from '../../../kernel/tallies/queries';
import { PATTERNS, patternsShape, typesAskedFor } from '../../events/filter';
import type { Context } from '../context';
import { args, defaulted, field, object, optional } from '../decorators';
import { selectedUnder } from '../selection';
import { Action, showingOf } from './action';
import { argsClass } from '../inputs';
import { Character, CharacterConnection } from './character';
import { EventConnection } from './event';
import { Game } from './game';
import { PageArgs } from './paging';
import { Payload } from './payload';
import { RequestConnection } from './request';
import { DateTime } from './scalars';
import { Seat, SeatConnection } from './seat';
import { EpisodeConnection, NoteConnection } from './story';
import { TalliesArgs, TallyConnection } from './tally';

@object('Something that the table is waiting for.')
class Awaited {
  @optional(() => Seat, 'Who should answer.')
  seat!: Seat | null;

  @optional(() => Character, 'The character it is for. Null for a step such as closing a stage.')
  character!: Character | null;

  @optional(() => ID, 'The fight, check, request or other thing that waits.')
  subjectId!: string | null;

  @field(
    () => [Action],
    'Your ways to end this wait. Empty if it is not yours to end; a GM can stand in for anyone.',
  )
  @Extensions({ cost: 200 })
  actions!: Action[];

  @field(() => String, 'The mutation that answers it.')
  mutation!: string;

  @field(() => String, 'What is awaited, for people to read.')
  summary!: string;

  @optional(() => DateTime, 'When the server stops waiting and plays on. Null if it waits for good.')
  deadline!: string | null;
}

@object("The public side of a campaign's provable dice.")
class DiceStream {
  @field(() => String, 'The SHA-256 of the secret seed, which `diceSeedRotate` reveals.')
  seedHash!: string;

  @field(() => String, 'The digest of all that players have mixed in; empty if nothing.')
  mix!: string;

  @field(() => Int, 'How many rolls have been drawn from this seed.')
  counter!: number;
}

@args()
export class EventsArgs extends PageArgs {
  @optional(() => [String], `Only these kinds of event, ${PATTERNS}.`)
  types?: string[] | null;

  @optional(() => ID, 'Only those that name this character.')
  characterId?: string | null;
}

@args()
class JournalArgs extends EventsArgs {
  @optional(() => Boolean, 'True for only the secrets that you may see, and false for only what is public.')
  secret?: boolean | null;

  @optional(
    () => String,
    'Only those with all of these words, or parts of words, in what you may read of them. Case and accents do not count.',
  )
  search?: string | null;
}

const [CharactersArgs, SeatsArgs, NotesArgs] = [
  argsClass(characters.args),
  argsClass(seats.args),
  argsClass(notes.args),
];

type GivenTo<Asked extends Query> = v.InferInput<Asked['args']>;

@args()
class RequestsArgs extends PageArgs {
  @defaulted(() => Boolean, false, 'Those that are no longer open too.')
  includeSettled!: boolean;

  @optional(() => ID, 'Only those of one call, open or not.')
  groupId?: string | null;
}

const eventsShape = record({ ...journalArgs, types: maybe(patternsShape) });

@object('One group playing one game, as you may see it.')
export class Campaign implements CampaignView {
  @field(() => ID, 'Names the campaign on this server.')
  id!: string;

  @field(() => String, 'What the group calls it.')
  name!: string;

  @field(() => Game, 'The game that it plays.')
  game!: string;

  @optional(() => String, "Your own id for it, such as a chat channel's.")
  externalId!: string | null;

  @field(() => Int, 'Rises by one with every command carried out, an undo included.')
  revision!: number;

  @field(
    () => String,
    'The event cursor for this revision: pass it as `after` to get only what happens next.',
  )
  cursor!: string;

  @field(() => Boolean, 'Whether players may type in real dice. The GM always may.')
  playersEnterDice!: boolean;

  @field(() => DiceStream, 'What is published about the dice.')
  dice!: DiceStream;

  @field(() => Seat, 'The seat that you are reading as.')
  viewer(@Ctx() { reader }: Context) {
    return reader.viewer;
  }

  @field(() => SeatConnection, 'Who is at the table.')
  seats(@Args(() => SeatsArgs) given: GivenTo<typeof seats>, @Ctx() { reader }: Context) {
    return reader.ask(seats, given);
  }

  @field(() => CharacterConnection, 'Player characters and NPCs.')
  characters(@Args(() => CharactersArgs) given: GivenTo<typeof characters>, @Ctx() { reader }: Context) {
    return reader.ask(characters, given);
  }

  @field(() => EventConnection, 'The journal: everything that has happened and that you may see.')
  async events(@Args(() => JournalArgs) given: JournalArgs, @Ctx() { reader }: Context) {
    const { types, ...rest } = parseArgs(eventsShape, given);
    const request = { ...rest, types: typesAskedFor(types) };
    const places = await reader.look((picture) => pageOfPlaces(reader.game, picture, request));
    // The events themselves are loaded only if they are selected.
    let loading: Promise<ReturnType<typeof pageOfEvents>> | undefined;
    const load = () => (loading ??= reader.look((picture) => pageOfEvents(picture, places, request)));
    return {
      pageInfo: places.pageInfo,
      get nodes() {
        return load().then(({ nodes }) => nodes);
      },
      get edges() {
        return load().then(({ edges }) => edges);
      },
    };
  }

  @field(() => NoteConnection, 'The notes that you may read.')
  notes(@Args(() => NotesArgs) given: GivenTo<typeof notes>, @Ctx() { reader }: Context) {
    return reader.ask(notes, given);
  }

  @field(() => TallyConnection, "The tallies that you may read: the campaign's own, and its characters'.")
  tallies(@Args(() => TalliesArgs) given: TalliesArgs, @Ctx() { reader }: Context) {
    return reader.ask(tallies, given);
  }

  @field(() => EpisodeConnection, 'The episodes that divide the journal. `last: 1` gives the current one.')
  episodes(@Args(() => PageArgs) given: PageArgs, @Ctx() { reader }: Context) {
    return reader.ask(episodes, given);
  }

  @field(() => RequestConnection, 'The requests that you know of. By default, the open ones.')
  requests(@Args(() => RequestsArgs) given: RequestsArgs, @Ctx() { reader }: Context) {
    return reader.ask(requests, given);
  }

  @field(() => [Awaited], 'Who is awaited, and for what.')
  waitingOn(@Ctx() { reader }: Context, @Info() info: GraphQLResolveInfo) {
    const selected = selectedUnder(info, 'actions');
    return reader.ask(waitingOnShowing(selected.length > 0 ? showingOf(selected) : undefined), {});
  }

  @field(
    () => [Action],
    "What you can do that belongs to no one character: make one, post, and all of a GM's work.",
  )
  @Extensions({ cost: 200 })
  actions(@Ctx() { reader }: Context, @Info() info: GraphQLResolveInfo) {
    return reader.ask(actionsShowing(showingOf(selectedUnder(info))), {});
  }
}

@object('The result of a command about the whole campaign.')
export class CampaignPayload extends Payload {
  @optional(() => Campaign, 'The campaign afterwards.')
  campaign!: Campaign | null;
}
