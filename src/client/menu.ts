import type { Reading } from '../kernel/input/reading';
import { describeMiss, nameWords, sameName } from '../kernel/text/names';
import { type ActionHeading, HEADING_FIELDS } from './form-state';

// What a seat can do, for a tool whose users type a line and seldom say which character they mean.

/** Who a line is for. Without either, it is the seat's one awaited character, or else its only one. */
export interface Speaker {
  /** An id, a whole name, or the start of any word in one. */
  name?: string | undefined;
  /** Passed over if no character has it. */
  externalId?: string | null | undefined;
}

export interface Menu {
  /** Null if the seat plays nobody, or several and none was named. */
  character: { id: string; name: string } | null;
  /** Those that end a wait for the character, or for no one character. */
  awaited: ActionHeading[];
  /** The character's, and then the campaign's. */
  actions: ActionHeading[];
}

export type Ask = (query: string, variables: object) => Promise<unknown>;
type Seat = { id: string } | null;

interface Character {
  id: string;
  name: string;
  owner: Seat;
  lentTo: Seat;
}

interface Table {
  viewer: { id: string; role: string };
  actions: ActionHeading[];
  waitingOn: { seat: Seat; character: Character | null; actions: ActionHeading[] }[];
  cast: { nodes: Character[] };
  named?: { nodes: Character[] };
  speaking?: { nodes: Character[] };
}

const CHARACTER = '{ id name owner { id } lentTo { id } }';
const ACTIONS = `actions { ${HEADING_FIELDS} }`;

const TABLE = `query Menu($name: String, $externalId: String, $named: Boolean!, $speaking: Boolean!) {
  campaign {
    viewer { id role }
    ${ACTIONS}
    waitingOn { seat { id } character ${CHARACTER} ${ACTIONS} }
    cast: characters(first: 200) { nodes ${CHARACTER} }
    named: characters(first: 200, name: $name) @include(if: $named) { nodes ${CHARACTER} }
    speaking: characters(first: 1, externalId: $externalId) @include(if: $speaking) { nodes ${CHARACTER} }
  }
}`;

const OF_CHARACTER = `query Actions($id: ID!) { character(id: $id) { ${ACTIONS} } }`;

const once = (characters: Character[]) => [...new Map(characters.map((each) => [each.id, each])).values()];

export function findNamed({ cast, named }: Table, typed: string): Reading<Character> {
  const known = once([...cast.nodes, ...(named?.nodes ?? [])]);
  const exact = known.filter(({ id, name }) => id === typed || sameName(name, typed));
  const begun = known.filter(({ name }) =>
    ` ${nameWords(name).join(' ')}`.includes(` ${nameWords(typed).join(' ')}`),
  );
  const found = exact.length > 0 ? exact : begun;
  const [only, another] = found;
  if (!only)
    return {
      problem: describeMiss(
        'character',
        typed,
        known.map(({ name }) => name),
      ),
    };
  if (!another) return { value: only };
  const rivals = found.slice(0, 10).map(({ id, name }) => `${name} (${id})`);
  return { problem: `"${typed}" could be ${rivals.join(' or ')}. Give more of the name, or the id.` };
}

export function playedBy({ cast, viewer }: Table): Character[] {
  return cast.nodes.filter(({ owner, lentTo }) => {
    const player = lentTo ?? owner;
    return player ? player.id === viewer.id : viewer.role === 'GM';
  });
}

export function usualCharacter(table: Table): Character | undefined {
  const { speaking, waitingOn, viewer } = table;
  const awaited = once(
    waitingOn.flatMap(({ seat, character }) => (seat?.id === viewer.id && character) || []),
  );
  return [speaking?.nodes ?? [], awaited, playedBy(table)].find(({ length }) => length === 1)?.[0];
}

export async function readTable(ask: Ask, { name, externalId }: Speaker): Promise<Table> {
  const variables = { name, externalId, named: Boolean(name), speaking: Boolean(externalId) };
  return ((await ask(TABLE, variables)) as { campaign: Table }).campaign;
}

export async function menuOf(ask: Ask, table: Table, character: Character | undefined): Promise<Menu> {
  type Own = { character: Pick<Table, 'actions'> | null };
  const own = character && ((await ask(OF_CHARACTER, { id: character.id })) as Own).character;
  const waits = table.waitingOn.filter((wait) => !wait.character || wait.character.id === character?.id);
  return {
    character: character ? { id: character.id, name: character.name } : null,
    awaited: waits.flatMap(({ actions }) => actions),
    actions: [...(own?.actions ?? []), ...table.actions],
  };
}

export async function loadMenu(ask: Ask, speaker: Speaker): Promise<Reading<Menu>> {
  const table = await readTable(ask, speaker);
  const named = speaker.name ? findNamed(table, speaker.name) : undefined;
  if (named?.problem !== undefined) return named;
  return { value: await menuOf(ask, table, named?.value ?? usualCharacter(table)) };
}
