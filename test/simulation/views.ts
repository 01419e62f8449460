import assert from 'node:assert/strict';
import { getNamedType, isLeafType, isRequiredArgument } from 'graphql';

const DEPTH = 4;
// Asked for once, at the top, or not part of the state of play.
const SKIPPED = /Catalog$|Preview$/;

/** Every stored field under a type. A sheet within another thing is only named. */
function everything(type, depth = DEPTH) {
  if (isLeafType(type)) return '';
  const fields = Object.values(type.getFields())
    .filter((field) => !field.extensions.computed)
    .flatMap(({ name, type: wrapped }) => {
      const inner = getNamedType(wrapped);
      if (isLeafType(inner)) return [name];
      if (inner.getInterfaces().some((each) => each.name === 'Character')) return [`${name} { id name }`];
      return depth > 0 ? [`${name} ${everything(inner, depth - 1)}`] : [];
    });
  return `{ ${fields.join(' ')} }`;
}

export const EVENT =
  'id type cursor revision occurredAt summary lines caption bookkeeping undone secret actor { id } onBehalfOf { id } rolls { label total dice { face kept } }';
export const PAGE = 30;

/** All that a seat can read of a game, as one GraphQL query and as the same from an embedded table. */
export function viewsOf(schema, { game, characterType }) {
  const roots = schema.getQueryType().getFields();
  const queries = game.queries
    .map(({ name }) => roots[name])
    .filter((field) => field && !field.args.some(isRequiredArgument) && !SKIPPED.test(field.name));
  const paged = (field) => field.args.some(({ name }) => name === 'first');
  return {
    query: `query ($after: String) {
      campaign {
        revision
        characters(first: ${PAGE}) { nodes { id name visibility description ... on ${characterType.name} ${everything(schema.getType(characterType.name))} ledger(first: 3) { nodes { account change balance } } } }
        waitingOn { seat { id } character { id } mutation summary actions { key label ready input fields { name value choices { value label } } } }
        requests(last: 5, includeSettled: true) { nodes { id summary text status fromGm terms player { id } } }
        notes(last: 5) { nodes { id title text public seatIds characterId author { id } } }
        tallies(last: 5) { nodes { id title value max visibility characterId due isDue mayAdjust ledger(last: 3) { nodes { change value reason undone } } } }
        episodes(last: 2) { nodes { id number title revision } }
        events(after: $after) { nodes { ${EVENT} } }
      }
      ${queries.map((field) => `${field.name}${paged(field) ? '(first: 5)' : ''} ${everything(getNamedType(field.type))}`).join('\n')}
    }`,
    embedded(seat, after) {
      const sheets = seat.query('characters', { first: PAGE }).nodes;
      const notes = seat.query('notes', { last: 5 }).nodes;
      return {
        campaign: {
          revision: seat.query('campaign').revision,
          characters: {
            nodes: sheets.map((sheet) => ({
              ...sheet,
              ledger: seat.query('ledger', { characterId: sheet.id, first: 3 }),
            })),
          },
          waitingOn: seat.query('waitingOn'),
          notes: { nodes: notes.map((note) => ({ ...note, author: { id: note.authorId } })) },
          tallies: {
            nodes: seat.query('tallies', { last: 5 }).nodes.map((tally) => ({
              ...tally,
              ledger: seat.query('tallyLedger', { tallyId: tally.id, last: 3 }),
            })),
          },
          requests: seat.query('requests', { last: 5, includeSettled: true }),
          episodes: seat.query('episodes', { last: 2 }),
          events: seat.query('events', { after }),
        },
        ...Object.fromEntries(
          queries.map((field) => [field.name, seat.query(field.name, paged(field) ? { first: 5 } : {})]),
        ),
      };
    },
  };
}

/** The embedded answer, cut down to the fields that the API was asked for. */
function cutTo(asked, whole) {
  if (Array.isArray(asked) && Array.isArray(whole))
    return whole.map((item, index) => cutTo(asked[index], item));
  if (!asked || !whole || typeof asked !== 'object') return whole ?? null;
  return Object.fromEntries(Object.keys(asked).map((key) => [key, cutTo(asked[key], whole[key])]));
}

/** Seeds and salts are truly random on both sides, so their hashes differ. */
const withoutHashes = (value) => JSON.stringify(value).replace(/"[0-9a-f]{64}"/g, '"hash"');

export function agree(api, embedded) {
  const [served, kept] = [withoutHashes(api), withoutHashes(cutTo(api, embedded))];
  if (served !== kept) assert.deepEqual(JSON.parse(served), JSON.parse(kept));
}
