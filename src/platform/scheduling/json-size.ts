/** About how many characters a value takes as JSON, found without writing it. */
export function jsonSize(value: unknown): number {
  if (typeof value === 'string') return value.length + 3;
  if (typeof value !== 'object' || value === null) return 5;
  let size = 3;
  if (Array.isArray(value)) for (const item of value) size += jsonSize(item);
  else for (const [key, inner] of Object.entries(value)) size += key.length + 3 + jsonSize(inner);
  return size;
}
