import { refuse } from '../interactions/faults';
import type { Sitting } from '../interactions/sitting';
import { reading } from '../screens/paging';
import { button, type Part } from '../screens/parts';
import { fromMarkdown } from '../screens/words';
import { findCharacter, ownCharacter } from './characters';

async function showSheet(sitting: Sitting, id: string, page: number): Promise<Part[]> {
  const { characterSheet } = await sitting.api.query<{ characterSheet: string | null }>(
    'query ($id: ID!) { characterSheet(characterId: $id, includeSecrets: true) }',
    { id },
  );
  return reading(
    fromMarkdown(characterSheet ?? refuse('That character is no longer here.')),
    page,
    (to) => sitting.idFor('sheet', to, id),
    button('Play', sitting.idFor('menu', 0, id)),
  );
}

export async function sheet(sitting: Sitting): Promise<Part[]> {
  const { character: typed } = sitting.typed;
  const character = typed ? await findCharacter(sitting, typed, 'known') : await ownCharacter(sitting);
  if (!character) refuse('Say whose sheet, with the "character" option. To make a character, use /play.');
  return showSheet(sitting, character.id, 0);
}

export function turnSheet(sitting: Sitting): Promise<Part[]> {
  const [page, ...id] = sitting.args;
  return showSheet(sitting, id.join(':'), Number(page));
}
