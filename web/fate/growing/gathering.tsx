import { graphql } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { only, OpenAction, useActions } from '../../forms';
import { usePlace, useTab } from '../../table/memory';
import { useTable } from '../../table/table';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { list } from '../../ui/text';

const FAMILY = graphql(`
  query FateFamily {
    campaign {
      characters(npc: false, first: 100) {
        nodes {
          __typename
          ... on FateCharacter {
            id
            name
            age
            birthYear
            owner {
              name
            }
          }
        }
      }
    }
  }
`);

/** A silhouette in an oval frame. An older child fills more of it. */
function Cameo({ age }: { age: number }) {
  return (
    <svg viewBox="0 0 60 76" aria-hidden="true">
      <path
        transform={`translate(30 76) scale(${0.6 + age / 45}) translate(-30 -76)`}
        d="M4 78q1-16 17-21l2-9q-9-6-9-17 0-16 16-17 13-1 15 10l-2 2 1 5 4 7-4 2v7q-1 4-8 3l1 7q17 6 19 21z"
      />
    </svg>
  );
}

function Beginning() {
  const actions = useActions(null);
  const { seats, cast } = useTable();
  const [, setTab] = useTab();
  const [, setPart] = usePlace('gm', '');
  const childless = seats.filter(
    ({ id, role }) => role === 'PLAYER' && !cast.some(({ owner }) => owner?.id === id),
  );
  function openRules() {
    setPart('Rules');
    setTab('gm');
  }
  return (
    <>
      <p>
        {childless.length > 0
          ? `No child yet for ${list(childless.map(({ name }) => name))}. A latecomer can still join.`
          : 'Each player makes a child from their own link. Begin when everyone is here.'}
      </p>
      <div class="row">
        <OpenAction
          look="primary"
          action={only(actions, 'fateGenerationStart')[0]}
          label="Begin their childhood"
        />
        <OpenAction action={only(actions, 'fateCharacterCreate')[0]} />
        <Button onClick={openRules}>House rules</Button>
      </div>
    </>
  );
}

/** The family before generation starts. */
export function Gathering() {
  const { isGm } = useTable();
  const family = useQuery(FAMILY, {}).data?.campaign.characters.nodes.filter(
    (one) => one.__typename === 'FateCharacter',
  );
  if (!family) return null;
  return (
    <Card tone={isGm && family.length > 0 ? 'now' : undefined} title="The family gathers">
      {family.length === 0 ? (
        <p class="empty">There are no children yet.</p>
      ) : (
        <ul class="photograph">
          {family
            .toSorted((a, b) => b.age - a.age)
            .map(({ id, name, age, birthYear, owner }) => (
              <li key={id}>
                <Cameo age={age} />
                <b>{name}</b>
                <span>Born {birthYear}</span>
                <i>{owner?.name}</i>
              </li>
            ))}
        </ul>
      )}
      {isGm ? <Beginning /> : <p class="hint">Childhood begins when the GM says so.</p>}
    </Card>
  );
}
