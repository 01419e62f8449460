export interface EventTypeEntry {
  /** Dotted: `seat.created`. */
  type: string;
  /** The GraphQL type that holds its fields. */
  typeName: string;
  description: string;
}

/** Every kind of event by its dotted name. The GraphQL layer's `@event` fills it. */
export const EVENT_TYPES = new Map<string, EventTypeEntry>();
