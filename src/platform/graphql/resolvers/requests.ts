import { ID } from 'type-graphql';
import { requestAccept, requestDecline, requestWithdraw } from '../../../kernel/requests/answering';
import {
  type Ending,
  RequestAsked,
  RequestCalled,
  RequestReplied,
  RequestSettled,
} from '../../../kernel/requests/events';
import { requestMake } from '../../../kernel/requests/making';
import { request } from '../../../kernel/requests/queries';
import { enumOf, field, object, optional } from '../decorators';
import { mutation, query } from '../operations';
import { CharacterRef } from '../types/character';
import { Event, event } from '../types/event';
import { Payload } from '../types/payload';
import { Request } from '../types/request';
import { DateTime } from '../types/scalars';

@object('The result of a command about requests, which are in `requests`.')
class RequestPayload extends Payload {}

const RequestEnding = enumOf<Ending>('RequestEnding', 'How a request was settled.', {
  ACCEPTED: 'Someone said yes, or posted. What came of it follows in the same revision.',
  DECLINED: 'Whoever was asked said no.',
  WITHDRAWN: 'It was taken back.',
  PLAYED_AT_DEADLINE: "The GM's call was carried out as it stood.",
  LAPSED: 'Its deadline passed, and nothing was done.',
});

@event(RequestCalled, 'The GM asked players for something.')
export class RequestCalledEvent extends Event {
  @field(() => ID, 'Shared by the requests of this call.')
  groupId!: string;

  @field(() => [ID], 'A request for each who was asked.')
  requestIds!: string[];

  @field(() => [String], "Who was asked: the characters' names, or for a post the seats'.")
  names!: string[];

  @field(() => [CharacterRef], 'The characters who were asked.')
  characters!: CharacterRef[];

  @field(() => String, 'What they were asked to do: `roll Insightful`.')
  deed!: string;

  @optional(() => String, "The GM's words.")
  callText!: string | null;

  @optional(() => DateTime, 'When the GM stops waiting.')
  deadline!: string | null;
}

@event(RequestAsked, 'A player asked the GM for something.')
export class RequestAskedEvent extends Event {
  @field(() => ID, "The request's id.")
  requestId!: string;

  @field(() => String, "The character's name, or else the seat's.")
  playerName!: string;

  @optional(() => CharacterRef, 'Whom it is for.')
  forCharacter!: CharacterRef | null;

  @field(() => String, 'What they would like to do.')
  deed!: string;
}

@event(RequestSettled, 'A request was answered, was taken back or reached its deadline.')
export class RequestSettledEvent extends Event {
  @field(() => ID, "The request's id.")
  requestId!: string;

  @field(() => ID, 'Shared by the requests of one call.')
  groupId!: string;

  @field(() => Boolean, 'True if the GM had asked.')
  fromGm!: boolean;

  @field(() => String, "The character's name, or else the seat's.")
  playerName!: string;

  @optional(() => CharacterRef, 'Whom it was for.')
  forCharacter!: CharacterRef | null;

  @field(() => RequestEnding, 'How it ended.')
  settledAs!: Ending;
}

@event(RequestReplied, 'A request was declined with a word, which only the GM and the player read.')
export class RequestRepliedEvent extends Event {
  @field(() => ID, "The request's id.")
  requestId!: string;

  @field(() => String, 'Who declined.')
  speakerName!: string;

  @field(() => String, 'Their words.')
  text!: string;
}

export const requestResolvers = [
  query(request, {
    description: 'One request, or null if the id names none that you know of.',
    returns: () => Request,
    nullable: true,
  }),
  mutation(requestMake, {
    description:
      'Asks for a command in place of giving it: a GM asks players, and a player asks the GM. It does what `options.request` does, for a client that sends only an input. LIMIT_EXCEEDED.',
    payload: RequestPayload,
  }),
  mutation(requestAccept, {
    description:
      'Carries a request out, judging it again and rolling its dice. For whoever was asked; a GM can answer for a player. REQUEST_SETTLED, REQUEST_STALE, and whatever its command gives.',
    payload: RequestPayload,
  }),
  mutation(requestDecline, {
    description: 'Says no to a request. For whoever was asked, or the GM. REQUEST_SETTLED.',
    payload: RequestPayload,
  }),
  mutation(requestWithdraw, {
    description: 'Takes a request back. For whoever asked, or the GM. REQUEST_SETTLED.',
    payload: RequestPayload,
  }),
];
