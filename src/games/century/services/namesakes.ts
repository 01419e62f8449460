import { nameKey } from '../../../kernel/names';

/** The same characters, with those who share a name numbered in order: `Thug #1`, `Thug #2`. */
export function toldApart<Named extends { name: string }>(characters: readonly Named[]): Named[] {
  const keyed = characters.map((character) => ({ character, key: nameKey(character.name) }));
  const counts = new Map<string, number>();
  const numbered = keyed.map(({ character, key }) => {
    const number = (counts.get(key) ?? 0) + 1;
    counts.set(key, number);
    return { character, key, number };
  });
  return numbered.map(({ character, key, number }) =>
    counts.get(key) === 1 ? character : { ...character, name: `${character.name} #${number}` },
  );
}
