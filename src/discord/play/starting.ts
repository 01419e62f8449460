import { sit, type Sitting } from '../interactions/sitting';
import type { Visit } from '../interactions/visit';
import type { Part } from '../screens/parts';
import { findCharacter } from '../short/characters';
import { begin } from './forms';
import { menu } from './menu';
import { overviewOf } from './overview';

// The ways into the menu.

export async function play(sitting: Sitting): Promise<Part[]> {
  const { character } = sitting.typed;
  return menu(sitting, {
    characterId: character ? (await findCharacter(sitting, character, 'played')).id : null,
  });
}

export function showMenu(sitting: Sitting): Promise<Part[]> {
  const [page, ...id] = sitting.args;
  return menu(sitting, { page: Number(page), characterId: id.join(':') || null });
}

export const chooseCharacter = (sitting: Sitting): Promise<Part[]> =>
  menu(sitting, { characterId: sitting.picked[0] ?? null });

/** The channel's button. Where there is only one thing to do, it goes straight to that form. */
export async function takeTurn(visit: Visit): Promise<Part[]> {
  const sitting = await sit(visit);
  const overview = await overviewOf(sitting, null);
  const [wait, another] = overview.waits.filter(({ seat }) => seat?.id === sitting.seat.id);
  const [action, alternative] = wait?.actions ?? [];
  if (!wait || !action || another || alternative) return menu(sitting, { overview });
  return begin(sitting, sitting.id, action.key, { about: wait.summary });
}
