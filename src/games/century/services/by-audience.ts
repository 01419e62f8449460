import type { Character } from '../../../kernel/campaign/characters';
import { sheetAudience } from '../../../kernel/secrets/visibility';

/**
 * Groups characters by who may hear of them, the open ones first. A command that touches many emits an event
 * for each group, since one event that named a hidden character would be kept from the whole table.
 */
export function byAudience<One extends Character>(
  characters: readonly One[],
  audienceOf = sheetAudience,
): One[][] {
  const groups = new Map<string, One[]>([[JSON.stringify(null), []]]);
  for (const character of characters) {
    const key = JSON.stringify(audienceOf(character));
    groups.set(key, [...(groups.get(key) ?? []), character]);
  }
  return [...groups.values()].filter((group) => group.length > 0);
}
