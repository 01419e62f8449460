import { sameName, toldApart } from '../../kernel/text/names';
import { listed } from '../../kernel/text/phrases';
import { refuse } from '../interactions/faults';
import type { Sitting } from '../interactions/sitting';
import type { Suggestion } from '../interactions/visit';
import type { Named } from '../play/overview';
import { MOST } from '../screens/parts';

/** Those whom the seat may act for, or all whom it knows of. */
type Among = 'played' | 'known';

const LONGEST_NAME = 100;

async function charactersCalled({ api, seat }: Sitting, typed: string, among: Among): Promise<Named[]> {
  const { campaign } = await api.query<{ campaign: { characters: { nodes: Named[] } } }>(
    `query ($name: String, $ownerId: ID) { campaign {
      characters(name: $name, ownerId: $ownerId, first: ${MOST.options}) { nodes { id name } } } }`,
    {
      name: typed.trim().slice(0, LONGEST_NAME) || null,
      ownerId: among === 'played' && seat.role !== 'GM' ? seat.id : null,
    },
  );
  return campaign.characters.nodes;
}

const suggest = (among: Among) => async (sitting: Sitting, typed: string) =>
  toldApart(await charactersCalled(sitting, typed, among)).map(({ id, name }): Suggestion => ({
    name,
    value: id,
  }));

export const suggestPlayed = suggest('played');
export const suggestCharacters = suggest('known');

/** A suggestion gives an id, but Discord also sends whatever was typed. */
export async function findCharacter(sitting: Sitting, typed: string, among: Among): Promise<Named> {
  const query = 'query ($id: ID!) { character(id: $id) { id name } }';
  const id = typed.trim().slice(0, LONGEST_NAME);
  const { character } = await sitting.api.query<{ character: Named | null }>(query, { id });
  if (character) return character;

  const found = await charactersCalled(sitting, typed, among);
  const exact = found.filter(({ name }) => sameName(name, typed));
  const [only, another] = exact.length > 0 ? exact : found;
  if (!only) refuse(`${among === 'played' ? 'You play' : 'You know of'} nobody called ${typed}.`);
  if (another)
    refuse(`That could be ${listed(found.slice(0, 6).map(({ name }) => name))}. Pick one from the list.`);
  return only;
}

/** A player's one character. Undefined for a GM, and for anyone with none or several. */
export async function ownCharacter(sitting: Sitting): Promise<Named | undefined> {
  if (sitting.seat.role === 'GM') return undefined;
  const [only, another] = await charactersCalled(sitting, '', 'played');
  return another ? undefined : only;
}
