import { graphql, type ResultOf } from 'rulekeeper/client';
import { ROLL } from '../api/journal';
import { useQuery } from '../api/use-query';

const FIGHT = graphql(
  `
    fragment Fight on CenturyEncounter {
      id
      name
      round
      over
      winningSide
      deadline
      defaultAction
      combatants {
        characterId
        name
        side
        status
        autopilot
        situation {
          modifier
          advantage
          reason
        }
        hasDeclared
        insultBonus
        declaration {
          action
          targetId
          note
        }
        standingOrder {
          action
        }
        character {
          name
          npc
          health
          maxHealth
          armed
        }
      }
      lastRound {
        number
        turns {
          characterId
          name
          total
          insultTotal
          action
          target {
            name
          }
          note
          source
          hitsTaken
          knockedOut
          fled
          wonInsults
          roll {
            ...ShownRoll
          }
          insultRoll {
            ...ShownRoll
          }
          blows {
            target {
              name
            }
            hits
            disarms
            explanation
            rules {
              id
              text
              standing
            }
          }
        }
      }
    }
  `,
  [ROLL],
);

const SCENE = graphql(
  `
    query CenturyScene {
      centuryClock {
        day
        time
        era
      }
      fights: centuryEncounters(first: 10) {
        nodes {
          ...Fight
        }
      }
      centuryChases(first: 10) {
        nodes {
          id
          leg
          pursuing {
            name
          }
          runners {
            status
            characterId
            name
          }
        }
      }
    }
  `,
  [FIGHT],
);

const ONE_FIGHT = graphql(
  `
    query CenturyFight($id: ID!) {
      centuryEncounter(id: $id) {
        ...Fight
      }
    }
  `,
  [FIGHT],
);

export type Fight = ResultOf<typeof FIGHT>;
export type Fighter = Fight['combatants'][number];
export type Scene = ResultOf<typeof SCENE>;
export type Chase = Scene['centuryChases']['nodes'][number];

/** Numbered, if a namesake is in the fight too. */
export const nameOf = ({ name, character }: Fighter) => name ?? character?.name ?? 'Someone';

/** The time, and the fights and chases under way. */
export const useScene = () => useQuery(SCENE, {});

/** A fight that is over, which only an undo changes. */
export const useEndedFight = (id: string) =>
  useQuery(ONE_FIGHT, { id }, { changedBy: /^(character\.|century\.encounter\.ended)/ }).data
    ?.centuryEncounter;
