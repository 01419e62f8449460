import { graphql } from 'rulekeeper/client';

export const CAMPAIGN_CREATE = graphql(`
  mutation NewTable($game: Game!) {
    campaignCreate(input: { name: "The chat table", game: $game, gmExternalId: "gm" }) {
      token
    }
  }
`);

export const SEAT_CREATE = graphql(`
  mutation Join($input: SeatCreateInput!) {
    result: seatCreate(input: $input) {
      refusals {
        message
      }
      token
    }
  }
`);

export const LINK = graphql(`
  mutation Link($seatId: ID!) {
    result: seatTokenReissue(input: { seatId: $seatId }) {
      refusals {
        message
      }
      token
    }
  }
`);

export const START = graphql(`
  query Start {
    campaign {
      cursor
      seats(first: 200) {
        nodes {
          id
          role
          externalId
        }
      }
    }
  }
`);

export const LADDER = graphql(`
  query Ladder {
    fateCatalog {
      ladder {
        label
        rank
      }
    }
  }
`);

export const NEWS = graphql(`
  query News($after: String) {
    campaign {
      cursor
      events(after: $after) {
        nodes {
          type
          lines
          caption
          captionSecret
          secret
          bookkeeping
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
      seats(first: 200) {
        nodes {
          id
          role
          externalId
        }
      }
      waitingOn {
        summary
      }
    }
  }
`);

export const TABLE = graphql(`
  query Table($after: String) {
    campaign {
      game
      viewer {
        id
        role
      }
      seats(first: 200) {
        nodes {
          id
          name
        }
      }
      characters(first: 200, after: $after) {
        nodes {
          id
          name
          npc
          visibility
          owner {
            id
          }
          lentTo {
            id
          }
          ... on CenturyCharacter {
            knockedOut
            job {
              role
            }
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
      waitingOn {
        summary
        mutation
        seat {
          id
        }
        character {
          id
        }
      }
    }
  }
`);

export const ACTIONS = graphql(`
  query Actions($id: ID!) {
    character(id: $id) {
      actions {
        label
        mutation
        input
        open
      }
    }
  }
`);

export const SHEET = graphql(`
  query Sheet($id: ID!) {
    characterSheet(characterId: $id)
  }
`);
