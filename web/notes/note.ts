import { graphql, type ResultOf } from 'rulekeeper/client';

export const NOTE = graphql(`
  fragment ShownNote on Note {
    id
    version
    title
    text
    public
    author {
      id
      name
    }
    seatIds
    character {
      id
      name
    }
  }
`);

export type Note = ResultOf<typeof NOTE>;

/** A note also shows the name of the character that it is about. */
export const NOTE_CHANGES = { changedBy: /^(note|character)\./ };
