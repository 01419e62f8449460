import { graphql } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';
import { useOpenSheet } from '../table/memory';
import { Card, Pips, Tag } from '../ui/card';
import { plural, signed, words } from '../ui/text';
import { dollars, statField, STATS } from './terms';

const PARTY = graphql(`
  query CenturyParty {
    campaign {
      characters(npc: false, first: 50) {
        nodes {
          __typename
          ... on CenturyCharacter {
            id
            name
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
        }
      }
    }
  }
`);

/** The players' characters at a glance. */
export function Party() {
  const party = useQuery(PARTY, {}).data?.campaign.characters.nodes.filter(
    (one) => one.__typename === 'CenturyCharacter',
  );
  const openSheet = useOpenSheet();
  if (!party) return null;
  return (
    <Card title="The company">
      {party.length === 0 && <p class="empty">No player has made a character yet.</p>}
      <ul class="party">
        {party.map(({ id, name, title, health, maxHealth, knockedOut, cashCents, walletPoints, stats }) => (
          <li key={id}>
            <button class="panel" onClick={() => openSheet(id)}>
              <b class="cash">{name}</b>
              <span>
                {[title, walletPoints === null ? dollars(cashCents) : plural(walletPoints, 'Wallet Point')]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
              <span class="row">
                <Pips label="Health" value={health} max={maxHealth} />
                {knockedOut && <Tag tone="bad">Knocked out</Tag>}
              </span>
              <span class="hint">
                {STATS.map((stat) => `${words(stat)}\u00a0${signed(stats[statField(stat)])}`).join(' · ')}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
