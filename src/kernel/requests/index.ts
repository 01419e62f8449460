// What a game says about requests with.

export { callFor } from './forms';
export { type Requestable, requestable } from './requestable';
