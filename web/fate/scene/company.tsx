import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { CharacterAction } from '../../cast/character-action';
import { useOpenSheet } from '../../table/memory';
import { useTable } from '../../table/table';
import { Card, Secret, Tag } from '../../ui/card';
import { words } from '../../ui/text';
import { CONDITION } from '../sheet/character';
import { FatePoints, Wounds } from '../sheet/marks';

const MEMBER = graphql(
  `
    fragment Member on Character {
      __typename
      id
      name
      npc
      visibility
      ... on FateCharacter {
        fatePoints
        condition {
          ...Condition
        }
      }
    }
  `,
  [CONDITION],
);

const COMPANY = graphql(
  `
    query FateCompany {
      campaign {
        children: characters(npc: false, first: 50) {
          nodes {
            ...Member
          }
        }
        npcs: characters(npc: true, last: 30) {
          nodes {
            ...Member
          }
          pageInfo {
            hasPreviousPage
          }
        }
      }
    }
  `,
  [MEMBER],
);

function Member({ member }: { member: ResultOf<typeof MEMBER> }) {
  const { isGm } = useTable();
  const openSheet = useOpenSheet();
  const { id, name, npc, visibility } = member;
  const sheet = member.__typename === 'FateCharacter' && member;
  return (
    <li class="panel">
      <div class="row">
        <button class="name-tape grow" onClick={() => openSheet(id)}>
          {name}
        </button>
        {member.__typename === 'MaskedCharacter' ? (
          <Tag>A stranger</Tag>
        ) : (
          visibility !== 'OPEN' && <Secret>{words(visibility)}</Secret>
        )}
        {sheet && (!npc || sheet.fatePoints > 0) && <FatePoints count={sheet.fatePoints} />}
      </div>
      {sheet && <Wounds condition={sheet.condition} brief />}
      {isGm && (
        <div class="row tools" role="group" aria-label={name}>
          <CharacterAction character={member} does="fateCheckRoll" label="Roll" />
          <CharacterAction character={member} does="fateExchangeRoll" label="Fight" />
          {!npc && <CharacterAction character={member} does="fateInvocationMake" label="Invoke" />}
          {visibility === 'HIDDEN' && (
            <CharacterAction
              character={member}
              does="characterVisibilitySet"
              answers={{ visibility: 'MASKED' }}
              omit={['visibility']}
              label="Bring on, masked"
            />
          )}
        </div>
      )}
    </li>
  );
}

/** Everyone in play, at a glance. */
export function Company() {
  const company = useQuery(COMPANY, {}).data?.campaign;
  if (!company) return null;
  const { children, npcs } = company;
  return (
    <Card title="Who is here">
      <ul class="company">
        {[...children.nodes, ...npcs.nodes].map((member) => (
          <Member key={member.id} member={member} />
        ))}
      </ul>
      {npcs.pageInfo.hasPreviousPage && <p class="hint">The NPCs made before these are under Sheets.</p>}
    </Card>
  );
}
