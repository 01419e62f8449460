import { type ClassType, ID, Int, InterfaceType } from 'type-graphql';
import type { EventKind, GameEvent } from '../../../kernel/campaign/journal';
import { EVENT_TYPES, type EventTypeEntry } from '../../events/event-types';
import { field, object, optional } from '../decorators';
import { connection } from './paging';
import { Roll } from './rolls';
import { DateTime } from './scalars';
import { Seat } from './seat';

@object('A kind of event.')
export class EventType implements EventTypeEntry {
  @field(() => String, 'Its dotted name, as in `Event.type`.')
  type!: string;

  @field(() => String, 'The GraphQL type that holds its fields.')
  typeName!: string;

  @field(() => String, 'When it happens.')
  description!: string;
}

@InterfaceType({
  description: 'Something that happened. Each kind is a type of its own, with typed fields.',
  resolveType: ({ type }: GameEvent) => EVENT_TYPES.get(type)?.typeName,
})
export abstract class Event implements GameEvent {
  @field(() => ID, 'The same for every viewer, and in every delivery.')
  id!: string;

  @field(() => String, 'The kind of event, dotted: seat.created. `eventTypes` lists them.')
  type!: string;

  @field(() => String, 'Pass it as `after` to read on from here.')
  cursor!: string;

  @field(() => Int, 'The revision of the command that caused it.')
  revision!: number;

  @field(() => DateTime, 'When, in real time.')
  occurredAt!: string;

  @field(() => String, 'What happened, as plain text for people to read.')
  summary!: string;

  @optional(
    () => String,
    'What the command was for, as its `options.caption` said. Null unless you may see all of its events.',
  )
  caption!: string | null;

  @field(
    () => Boolean,
    'True if only some seats may read the caption, so it should not be repeated to the table.',
  )
  captionSecret!: boolean;

  @optional(
    () => String,
    'Why it happened. The `reason` typed with a command is read only by the GM and the players of the characters that it changed, so do not repeat it to the table.',
  )
  reason!: string | null;

  @field(
    () => [String],
    'The same as `summary` in short lines of plain text: the outcome first, then a line for each character.',
  )
  lines!: string[];

  @field(
    () => Boolean,
    'True if it only runs the table, like a plan being handed in, and a recap can leave it out.',
  )
  bookkeeping!: boolean;

  @optional(() => Seat, 'Who did it. Null when the server acted, as at a deadline.')
  actor!: Seat | null;

  @optional(() => Seat, 'The absent player whom a GM acted for.')
  onBehalfOf!: Seat | null;

  @optional(() => Seat, "The integration that sent the command in the actor's name.")
  via!: Seat | null;

  @field(() => Boolean, 'True if the GM has since taken the command back.')
  undone!: boolean;

  @field(
    () => Boolean,
    'True if its words were withdrawn. Only the GM and their writer still read them; for others each text is `[struck]`.',
  )
  struck!: boolean;

  @field(() => Boolean, 'True if only some seats may see it, so it should not be repeated to the table.')
  secret!: boolean;

  @field(() => [Roll], 'Every roll in it, for tools that show dice without knowing the kind of event.')
  rolls!: GameEvent['rolls'];
}

/** Declares the GraphQL type of a kind of event. The class extends `Event` and must have all the event's data. */
export function event<Data extends object>(kind: EventKind<Data>, description: string) {
  return (target: ClassType<Event & Record<keyof Data, unknown>>): void => {
    EVENT_TYPES.set(kind.type, { type: kind.type, typeName: target.name, description });
    object(`${kind.type}: ${description}`, Event)(target);
  };
}

export const EventConnection = connection('EventConnection', 'events', () => [Event]);
