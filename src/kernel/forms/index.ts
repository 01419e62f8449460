// What a game's forms are written with.

export { type Choice, type Choices, type ChoiceSearch, type Lazy, plainChoices } from './choices';
export type { Form } from './form';
export { type Offer, offer } from './offer';
export { characterChoices, plays, readersOf, seatChoices, SEEN_BY, sheetChoices } from './people';
export type { Asking } from './question';
