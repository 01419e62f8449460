// What a game's GraphQL layer is written with.

export type { Context } from './context';
export { args, defaulted, enumOf, field, input, object, optional } from './decorators';
export { argsClass, inputClass } from './inputs';
export { COSTS, mutation, openQuery, query } from './operations';
export { Campaign, CampaignPayload } from './types/campaign';
export { Character, CharacterRef, CharacterVisibility } from './types/character';
export { Event, event } from './types/event';
export { Markup } from './types/markup';
export { connection, PageArgs } from './types/paging';
export { Payload } from './types/payload';
export { Chance, Modifier, Roll, RollVisibility } from './types/rolls';
export { Refusal, Rule, ruleById } from './types/rules';
export { DateTime } from './types/scalars';
export { Seat } from './types/seat';
