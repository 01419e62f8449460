import { graphql } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { usePlace, useTab } from '../../table/memory';
import { useTable } from '../../table/table';
import { Button, CommandButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { DialogButton } from '../../ui/dialog';
import { list } from '../../ui/text';
import { ChildForm } from './child-form';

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

/** A figure in a family photograph, as tall as their age. */
function Figure({ age }: { age: number }) {
  return (
    <svg viewBox="0 0 40 100" style={{ height: `${2.2 + age * 0.22}rem` }} aria-hidden="true">
      <circle cx="20" cy="12" r="11" />
      <path d="M11 26h18q7 0 8 8l2 26h-6l-3-20 1 60h-9l-2-36-2 36H9l1-60-3 20H1l2-26q1-8 8-8z" />
    </svg>
  );
}

function Beginning({ ready }: { ready: boolean }) {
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
        {ready && (
          <CommandButton look="primary" mutation="fateGenerationStart" input={undefined}>
            Begin their childhood
          </CommandButton>
        )}
        <DialogButton id="new-child" label="Add a child">
          <ChildForm />
        </DialogButton>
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
                <Figure age={age} />
                <b>{name}</b>
                <span>
                  {age}, born {birthYear}
                </span>
                <span>{owner?.name}</span>
              </li>
            ))}
        </ul>
      )}
      {isGm ? (
        <Beginning ready={family.length > 0} />
      ) : (
        <p class="hint">Childhood begins when the GM says so.</p>
      )}
    </Card>
  );
}
