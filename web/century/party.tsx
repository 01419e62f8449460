import { graphql, type ResultOf } from 'rulekeeper/client';
import { usePages } from '../api/use-pages';
import { useQuery } from '../api/use-query';
import { CharacterAction } from '../cast/character-action';
import { useOpenSheet } from '../table/memory';
import { useTable } from '../table/table';
import { Card, Pips, Secret, Tag } from '../ui/card';
import { Pager } from '../ui/pager';
import { dollars, plural, signed, words } from '../ui/text';
import { statField, STATS } from './terms';

const GLANCE = graphql(`
  fragment CenturyGlance on CenturyCharacter {
    id
    name
    visibility
    title
    health
    maxHealth
    knockedOut
    cashCents
    walletPoints
    stats {
      forceful
      agile
      insightful
      charming
    }
  }
`);

const PARTY = graphql(
  `
    query CenturyParty {
      campaign {
        characters(npc: false, first: 50) {
          nodes {
            __typename
            ...CenturyGlance
          }
        }
      }
    }
  `,
  [GLANCE],
);

const NPCS = graphql(
  `
    query CenturyNpcs($before: String) {
      campaign {
        characters(npc: true, last: 12, before: $before) {
          nodes {
            __typename
            ...CenturyGlance
          }
          pageInfo {
            hasPreviousPage
            startCursor
          }
        }
      }
    }
  `,
  [GLANCE],
);

function Health({ health, maxHealth, knockedOut }: ResultOf<typeof GLANCE>) {
  return (
    <span class="row">
      <Pips label="Health" value={health} max={maxHealth} />
      {knockedOut && <Tag tone="bad">Knocked out</Tag>}
    </span>
  );
}

/** The players' characters at a glance. */
export function Party() {
  const party = useQuery(PARTY, {}).data?.campaign.characters.nodes.filter(
    (one) => one.__typename === 'CenturyCharacter',
  );
  const { seats, cast } = useTable();
  const openSheet = useOpenSheet();
  if (!party) return null;
  const newcomers = seats.filter(
    ({ id, role }) => role === 'PLAYER' && !cast.some(({ owner }) => owner?.id === id),
  );
  return (
    <Card title="The company">
      {party.length + newcomers.length === 0 && <p class="empty">No player has made a character yet.</p>}
      <ul class="party">
        {party.map((character) => {
          const { id, name, title, cashCents, walletPoints, stats } = character;
          const money = walletPoints === null ? dollars(cashCents) : plural(walletPoints, 'Wallet Point');
          const player = cast.find((one) => one.id === id)?.owner?.name;
          return (
            <li key={id}>
              <button class="panel" onClick={() => openSheet(id)}>
                <b class="billed">{name}</b>
                <span>{[title, money, player].filter(Boolean).join(' · ')}</span>
                <Health {...character} />
                <span class="small-stats">
                  {STATS.map((stat) => (
                    <span key={stat}>
                      <b>{signed(stats[statField(stat)])}</b> {words(stat)}
                    </span>
                  ))}
                </span>
              </button>
            </li>
          );
        })}
        {newcomers.map(({ id, name }) => (
          <li key={id} class="panel empty">
            {name} has no character yet.
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Show({
  visibility,
  ...button
}: {
  character: { id: string; name: string };
  label: string;
  visibility: string;
}) {
  return (
    <CharacterAction
      {...button}
      does="characterVisibilitySet"
      answers={{ visibility }}
      omit={['visibility']}
    />
  );
}

/** The GM's NPCs, and which of them the table has met. */
export function SupportingCast() {
  const pages = usePages(NPCS, {}, ({ campaign }) => campaign.characters);
  const npcs = pages.nodes?.filter((one) => one.__typename === 'CenturyCharacter');
  const openSheet = useOpenSheet();
  if (!npcs || (npcs.length === 0 && !pages.newer)) return null;
  return (
    <Card tone="gm" title="Supporting cast">
      <ul class="lines">
        {npcs.map((npc) => {
          const { id, name, visibility } = npc;
          return (
            <li key={id}>
              <span class="row grow">
                <button class="button quiet name" onClick={() => openSheet(id)}>
                  {name}
                </button>
                <Health {...npc} />
                {visibility !== 'OPEN' && <Secret>{words(visibility)}</Secret>}
              </span>
              {visibility === 'HIDDEN' && <Show character={npc} label="Show the name" visibility="MASKED" />}
              {visibility !== 'OPEN' && <Show character={npc} label="Reveal" visibility="OPEN" />}
            </li>
          );
        })}
      </ul>
      <Pager of={pages} />
    </Card>
  );
}
