import { graphql } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { about, type Listed, only, OpenAction } from '../../forms';
import { list } from '../../ui/text';

const PREPARED = graphql(`
  query CenturyPrepared {
    centuryPreparedEncounters(first: 50) {
      nodes {
        id
        name
        combatants {
          character {
            name
          }
        }
      }
    }
  }
`);

const [SPRING, DISCARD] = ['centuryEncounterSpring', 'centuryPreparationDiscard'];

/** The fights that the GM has kept for later. */
export function PreparedFights({ actions }: { actions: Listed[] | undefined }) {
  const fights = useQuery(PREPARED, {}).data?.centuryPreparedEncounters.nodes ?? [];
  if (fights.length === 0) return null;
  return (
    <div>
      <h3>Lying in wait</h3>
      <ul class="lines">
        {fights.map(({ id: preparedId, name, combatants }) => (
          <li key={preparedId}>
            <span class="grow">
              <b>{name ?? 'A fight'}</b>{' '}
              <span class="hint">{list(combatants.map(({ character }) => character.name))}</span>
            </span>
            <OpenAction look="quiet" action={only(about(actions, preparedId), DISCARD)[0]} label="Discard" />
            <OpenAction action={only(about(actions, preparedId), SPRING)[0]} label="Spring it" />
          </li>
        ))}
      </ul>
    </div>
  );
}
