/** Sizes that hold for every game, with or without the server. */
export const LIMITS = {
  nameLength: 200,
  textLength: 2_000,
  /** The text of a note, or of narration. */
  storyLength: 20_000,
  listLength: 100,
  pageSize: 200,
  seats: 500,
  characters: 10_000,
  /** The largest whole number that GraphQL's Int carries. */
  balance: 2_147_483_647,
} as const;
