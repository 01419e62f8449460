// What is read from a campaign as it is recorded. The queries are kept with their answers, so changing
// these changes only later versions.
import { ROLL } from '../support/client';
import { ENCOUNTER } from '../support/combat';
import { schema, selectionOf } from '../support/operations';

const LEDGER = 'ledger(first: 200) { nodes { account change balance reason } }';

const sheets = (game) => `{ campaign { characters { nodes {
  name visibility lentTo { id } ${LEDGER} ... on ${game}Character ${selectionOf(schema.getType('Character'), game, 1)}
} } } }`;

const OWN = {
  century: [
    { name: 'sheets', query: sheets('Century') },
    { name: 'fight', query: `{ centuryEncounters { nodes ${ENCOUNTER} } }` },
    { name: 'settings', query: '{ centuryClock { era day } centuryHouseRules { wakeWithHealth } }' },
  ],
  fate: [
    { name: 'sheets', query: sheets('Fate') },
    {
      name: 'phase',
      query: `{ fateGeneration { phase stage contests { parent winner { name } }
        children { character { name } born plan { skillPurchases } slip { bid } standingOrder { hopes } } } }`,
    },
    {
      name: 'play',
      query: '{ fateOpenChecks { id status sides { faces total } } fateInvocations { aspectTitle stake } }',
    },
  ],
};

export const serverQueries = (game) => [
  {
    name: 'campaign',
    query: `{ campaign { id name externalId revision dice { seedHash } seats { nodes { id name role externalId } }
      waitingOn { mutation seat { id } character { id } } } }`,
  },
  {
    name: 'events',
    query: `{ campaign { events(first: 200) { nodes { id type summary lines caption cursor secret undone rolls ${ROLL} } } } }`,
  },
  {
    name: 'story',
    query: '{ campaign { notes { nodes { id title text seatIds } } episodes { nodes { number title } } } }',
  },
  { name: 'webhooks', query: '{ webhooks { id origin seatId enabled progress { cursor } } }' },
  ...OWN[game],
];

export const tableQueries = (game, { ids, last }) => [
  { query: 'campaign' },
  { query: 'characters' },
  { query: 'notes' },
  { query: 'ledger', args: { characterId: last.input.characterId } },
  { query: 'events', args: { types: ['command.undone', last.events[0].type] } },
  game === 'fate'
    ? { query: 'fateGeneration' }
    : { query: 'centuryEncounter', args: { id: ids.encounterId } },
];
