import { Ctx, ID, Root } from 'type-graphql';
import { character } from '../../../kernel/queries/characters';
import { requestRefusals, requests } from '../../../kernel/requests/queries';
import type { RequestStatus as Status, RequestView } from '../../../kernel/requests/request';
import type { Context } from '../context';
import { enumOf, field, object, optional } from '../decorators';
import { Character } from './character';
import { Event } from './event';
import { connection } from './paging';
import { Refusal } from './rules';
import { DateTime, Json } from './scalars';
import { Seat } from './seat';

const RequestStatus = enumOf<Status>('RequestStatus', 'Where a request stands.', {
  OPEN: 'It waits for an answer.',
  ACCEPTED: 'It was carried out, by a yes or at its deadline.',
  DECLINED: 'Whoever was asked said no.',
  WITHDRAWN: 'Whoever asked took it back, or it lapsed at its deadline.',
});

@object(
  'A command that is stored until someone else says yes: a call from the GM, or something asked of them.',
)
export class Request {
  @field(() => ID, 'Names the request within its campaign.')
  id!: string;

  @field(() => ID, 'Shared by the requests of one call.')
  groupId!: string;

  @field(() => Boolean, 'True if the GM asks a player, and false if a player asks the GM.')
  fromGm!: boolean;

  @field(() => String, 'Who asks for what, for people to read.')
  summary!: string;

  @optional(() => String, "The word that came with it. A player's is for the GM only.")
  text!: string | null;

  @optional(() => Seat, 'The player who asks, or is asked.')
  player!: Seat | null;

  @optional(() => Character, 'Whom it is for.')
  character(@Root() { characterId }: RequestView, @Ctx() { reader }: Context) {
    return characterId === null ? null : reader.ask(character, { id: characterId });
  }

  @field(() => String, 'The mutation that it would carry out.')
  mutation!: string;

  @field(
    () => Json,
    "As much of that mutation's input as you may read. Empty unless you are the GM or the player.",
  )
  input!: object;

  @field(() => [String], 'The same, a line for each field that is set.')
  terms!: string[];

  @field(() => Boolean, 'Whether the GM keeps some of the terms from the player.')
  termsConcealed!: boolean;

  @field(() => Boolean, 'True if only the GM and the player know of it.')
  secret!: boolean;

  @optional(() => DateTime, "When a GM's call is carried out as it stands, and any other request lapses.")
  deadline!: string | null;

  @field(() => RequestStatus, 'Where it stands.')
  status!: Status;

  @optional(() => String, 'The word that it was declined with, for the GM and the player.')
  reply!: string | null;

  @field(
    () => [Refusal],
    'Why it could not be carried out now, for the GM and the player. Empty once it is settled.',
  )
  refusals(@Root() { id }: RequestView, @Ctx() { reader }: Context) {
    return reader.ask(requestRefusals, { id });
  }

  @field(() => [Event], 'What happened when it was settled, as you may see it.')
  events(@Root() { settledAt }: RequestView, @Ctx() { reader }: Context) {
    if (settledAt === null) return [];
    return reader.look((picture) => picture.journal({ fromRevision: settledAt, limit: 1 })[0]?.events ?? []);
  }

  @field(() => [Request], 'The requests of the same call that you know of, this one included.')
  async group(@Root() { groupId }: RequestView, @Ctx() { reader }: Context): Promise<RequestView[]> {
    return (await reader.ask(requests, { groupId })).nodes;
  }
}

export const RequestConnection = connection('RequestConnection', 'requests', () => [Request]);
