/** The key that a typed phrase stands for: ` blues singer ` is `BLUES_SINGER`, and `G.I.` is `GI`. */
export function toKey(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/['’.]/g, '')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean)
    .join('_');
}

export function findByKey<Entry extends { key: string }>(entries: readonly Entry[], typed: string) {
  const key = toKey(typed);
  return entries.find((entry) => entry.key === key);
}
